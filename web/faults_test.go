package web

import (
	"database/sql"
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	"github.com/waylay-study/waylay/internal/recruit/prolific"
	"github.com/waylay-study/waylay/internal/server/store"
)

type answer struct {
	Type, Code string
	Seq        int
}

// send posts one of the socket's messages for the participant whom newSite made, who has played three turns.
func (s *site) send(message string) (a answer) {
	token := must(s.Service.Enrolment.Enter("hidden-study", prolific.IDs{Participant: secretPID, Submission: "s" + secretPID}))
	recorder := httptest.NewRecorder()
	s.ServeHTTP(recorder, httptest.NewRequest(http.MethodPost, "/p/"+token+"/turns", strings.NewReader(message)))
	must(0, json.Unmarshal(recorder.Body.Bytes(), &a))
	return a
}

func TestAPanicCostsOneTurnAndStoresNothing(t *testing.T) {
	s := newSite(t)
	defer slog.SetDefault(slog.Default())
	slog.SetDefault(slog.New(slog.NewTextHandler(io.Discard, nil)))
	db := must(sql.Open("sqlite", filepath.Join(s.dir, store.FileName)))
	defer db.Close()
	// An open round of an arm that does not exist, which the next move settles.
	must(db.Exec(`UPDATE participants SET snapshot = CAST(json_set(CAST(snapshot AS TEXT), '$.manager.open', json('{"offered":[99]}')) AS BLOB)`))
	if got := s.send(`{"seq":4,"text":"north"}`); got.Code != "unavailable" {
		t.Errorf("the panic gave %+v", got)
	}
	if got := s.send(`{"seq":4,"text":"look"}`); got != (answer{Type: "turn", Seq: 4}) {
		t.Errorf("the next line gave %+v", got)
	}
}

func FuzzMessage(f *testing.F) {
	for _, seed := range []string{`{"seq":4,"text":"look","aids":["panel"]}`, `{"seq":-1e99}`, `{"type":"ping"}`, `[`, `{"seq":2,"text":"\ud800"}`, "null"} {
		f.Add(seed)
	}
	s, stored := newSite(f), 3
	f.Fuzz(func(t *testing.T, message string) {
		switch got := s.send(message); {
		case got.Code == "unavailable" || got.Type == "":
			t.Fatalf("got %+v", got)
		case got.Type == "turn" && got.Seq == stored+1:
			stored++
		case got.Type == "turn" && got.Seq > stored, got.Type == "transcript" && got.Seq != stored:
			t.Fatalf("got %+v after %d turns", got, stored)
		}
	})
}
