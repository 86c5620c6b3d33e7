package outside

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/waylay-study/waylay/internal/model/wire"
)

func TestASilentAddressIsDownUnlessItIsBusyDeciding(t *testing.T) {
	p := &Program{changed: make(chan struct{})}
	check := func(wait time.Duration, handle func(ctx context.Context, giveUp func(), w http.ResponseWriter)) Health {
		ctx, giveUp := context.WithCancelCause(t.Context())
		defer giveUp(nil)
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			var q wire.Describe
			_ = json.NewDecoder(r.Body).Decode(&q)
			handle(r.Context(), func() { giveUp(wire.ErrTimeout) }, w)
		}))
		defer server.Close()
		p.source, _ = ParseSource("mine=" + server.URL)
		_ = p.checkAddress(ctx, newAddress(p.source.address), wait)
		return p.Health()
	}
	answer := func(_ context.Context, _ func(), w http.ResponseWriter) { fmt.Fprint(w, `{"id":1,"version":"1"}`) }
	silent := func(ctx context.Context, _ func(), _ http.ResponseWriter) { <-ctx.Done() }
	busy := func(ctx context.Context, giveUp func(), _ http.ResponseWriter) {
		p.count(nil, time.Second)
		giveUp()
		<-ctx.Done()
	}

	check(time.Minute, answer)
	if h := check(time.Minute, busy); !h.Up || h.Version != "1" {
		t.Errorf("while it is busy: %+v", h)
	}
	if h := check(20*time.Millisecond, silent); h.Up || !strings.Contains(h.Problem, "has not answered") || p.Lost() {
		t.Errorf("once it is silent: %+v", h)
	}
	p.downSince = p.downSince.Add(-lostAfter)
	if check(20*time.Millisecond, silent); !p.Lost() {
		t.Error("it is not lost, though it has stayed silent")
	}
	if h := check(time.Minute, answer); !h.Up || p.Lost() {
		t.Errorf("once it is back: %+v", h)
	}
}
