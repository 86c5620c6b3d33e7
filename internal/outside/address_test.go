package outside_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/waylay-study/waylay/internal/model/wire"
	"github.com/waylay-study/waylay/internal/outside/outsidetest"
)

func serving(t *testing.T, handle func(http.ResponseWriter, wire.Decide)) *httptest.Server {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var q wire.Decide
		err := json.NewDecoder(r.Body).Decode(&q)
		if err != nil || r.URL.Path != "/decide" || r.Method != http.MethodPost || r.Header.Get("Content-Type") != "application/json" {
			t.Errorf("got %s %s, %v", r.Method, r.URL, err)
		}
		handle(w, q)
	}))
	t.Cleanup(server.Close)
	return server
}

func TestAnAddressThatAnswersBadlyIsExplained(t *testing.T) {
	for _, c := range []struct {
		status              int
		body, outcome, says string
	}{
		{200, "{\n  \"id\": 2\n}\n", "ok", ""},
		{500, "KeyError: 'k'", "error", "500 Internal Server Error, with `KeyError: 'k'`"},
		{307, "", "error", "redirects (307)"},
		{200, "<html>", "invalid", "`<html>` is not one JSON object"},
		{200, "", "invalid", "is not one JSON object"},
		{200, `{"id":1}`, "invalid", "its id is `1`"},
		{200, `{"id":2,"type":"decide","offer":[]}`, "invalid", "repeats the request"},
		{200, `{"offer":[]}`, "invalid", "has no id"},
		{200, `{"id":2,"state":"` + strings.Repeat("x", wire.MaxAnswer) + `"}`, "invalid", "over 64 KiB"},
	} {
		server := serving(t, func(w http.ResponseWriter, q wire.Decide) {
			if q.Type == wire.TypeDescribe {
				fmt.Fprintf(w, `{"id":%d,"version":"1"}`, q.ID)
				return
			}
			w.Header().Set("Location", "/elsewhere")
			w.WriteHeader(c.status)
			_, _ = io.WriteString(w, c.body)
		})
		_, err := decide(outsidetest.Start(t, "mine", server.URL+"/decide"), question, long)
		if outcome(err) != c.outcome || !strings.Contains(fmt.Sprint(err), c.says) {
			t.Errorf("%d %.20s: got %v, want %s and %q", c.status, c.body, err, c.outcome, c.says)
		}
	}
}

func TestAnAddressIsTriedUntilItAnswersAndItsKeyIsNeverShown(t *testing.T) {
	var up atomic.Bool
	server := serving(t, func(w http.ResponseWriter, q wire.Decide) {
		if !up.Load() {
			panic(http.ErrAbortHandler)
		}
		fmt.Fprintf(w, `{"id":%d,"version":"1"}`, q.ID)
	})
	p := start(t, strings.Replace(server.URL, "//", "//me:secret@", 1)+"/decide?key=secret", nil)
	err := p.Ready(t.Context())
	if shown := fmt.Sprint(err, p.Health()); !strings.Contains(shown, "its server is running") || strings.Contains(shown, "secret") {
		t.Errorf("got %s", shown)
	}
	up.Store(true)
	if err := p.ReadyPatiently(t.Context()); err != nil || !p.Health().Up {
		t.Errorf("got %v, with %+v", err, p.Health())
	}
}
