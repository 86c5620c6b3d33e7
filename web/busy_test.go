package web

import (
	"context"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"
	"time"

	"github.com/waylay-study/waylay/internal/ops/bot"
	"github.com/waylay-study/waylay/internal/server/store"
	"github.com/waylay-study/waylay/study"
)

// occupy holds every one of some readers until the test ends.
func occupy(t *testing.T, readers store.Reader) {
	var held, released sync.WaitGroup
	held.Add(store.Readers)
	for range store.Readers {
		released.Go(func() {
			_ = readers.Read(t.Context(), func(*store.Tx) error {
				held.Done()
				<-t.Context().Done()
				return nil
			})
		})
	}
	t.Cleanup(released.Wait)
	held.Wait()
}

func TestParticipantsAreServedWhileEveryResearchersReaderIsBusy(t *testing.T) {
	s := newSite(t)
	must(s.Service.Publisher.Publish(must(study.Parse("f", []byte(`{id: all-stages, consent: Hello, completion: DONE,
  schedule: {shift_after: 2, detection_offset: 0, turns: 4}, exclusions: {min_seconds: 1},
  stages: [consent, tutorial, {kind: questionnaire, id: q, items: [{id: a, kind: text, text: "Why?"}]}, play, debrief]}`), nil))))
	server := httptest.NewServer(s)
	defer server.Close()
	occupy(t, s.DB)
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute) // reached only if something waits for a reader
	defer cancel()

	client := bot.New()
	if health := must(client.Open(ctx, server.URL+"/healthz")); health.Status != http.StatusOK {
		t.Errorf("the health check gave %d", health.Status)
	}
	link := bot.Link(server.URL, "all-stages", "newcomer", "submission")
	game := must(client.Dial(ctx, must(client.Advance(ctx, must(client.Open(ctx, link))))))
	defer game.Close()
	for seq := 1; seq <= 4; seq++ {
		must(game.Exchange(ctx, seq, "look"))
	}
	if end := must(client.Advance(ctx, must(client.Open(ctx, link)))); end.Code != "DONE" {
		t.Errorf("the last page says %q", end.Text)
	}
}
