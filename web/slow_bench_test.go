package web

import (
	"context"
	"fmt"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"github.com/waylay-study/waylay/internal/outside/outsidetest"
	"github.com/waylay-study/waylay/internal/recruit/prolific"
	"github.com/waylay-study/waylay/internal/server/enrol"
	"github.com/waylay-study/waylay/internal/server/store"
	"github.com/waylay-study/waylay/manager"
)

const (
	crowd         = 200
	thinkingTime  = 2 * time.Second
	bystanderPace = 200 * time.Millisecond
	// The slow manager is asked on every turn, so each of its players always has a decision under way.
	slowStudy = `
id: %s
consent: Hello
completion: DONE
schedule: {shift_after: 0, turns: 75}
distractions: {offers: turn}
conditions: [%s]`
	quickCondition = "{name: quick, manager: cucb}"
	slowCondition  = "{name: slow, manager: {kind: slow, timeout: 10s}}"
)

// seat brings people to a study's game, and returns their sockets by condition.
func (s *site) seat(address, id string, people int) map[string][]*websocket.Conn {
	sockets := map[string][]*websocket.Conn{}
	for i := range people {
		token := must(s.Service.Enrolment.Enter(id, prolific.IDs{Participant: fmt.Sprint("bench-", i), Submission: "submission"}))
		form := must(s.Service.Play.Visit(s.t.Context(), token)).Protocol.Consent.Hash()
		must(0, s.Service.Enrolment.Consent(token, enrol.Answer{Agree: true, FormHash: form}))
		conn, response, err := websocket.DefaultDialer.Dial("ws"+strings.TrimPrefix(address, "http")+"/p/"+token+"/socket", nil)
		must(0, err)
		must(0, response.Body.Close())
		s.t.Cleanup(func() { _ = conn.Close() })
		_, _, err = conn.ReadMessage()
		must(0, err)
		condition := must(s.Service.Play.Visit(s.t.Context(), token)).Condition
		sockets[condition] = append(sockets[condition], conn)
	}
	return sockets
}

// paced has the sockets play at a pace, spread evenly, until their runs or ctx end. It returns each turn's latency.
func paced(ctx context.Context, b *testing.B, conns []*websocket.Conn, lines []string, pace time.Duration) []time.Duration {
	latencies := make([][]time.Duration, len(conns))
	began := time.Now()
	var all sync.WaitGroup
	for i, conn := range conns {
		all.Go(func() {
			next := began.Add(pace * time.Duration(i) / time.Duration(len(conns)))
			for seq := 1; seq <= benchTurns && ctx.Err() == nil; seq++ {
				time.Sleep(time.Until(next))
				sent := time.Now()
				next = next.Add(pace)
				must(0, conn.WriteMessage(websocket.TextMessage, fmt.Appendf(nil, `{"seq":%d,"text":%q}`, seq, lines[(i+seq)%len(lines)])))
				if _, reply, err := conn.ReadMessage(); err != nil || !strings.HasPrefix(string(reply), `{"type":"turn"`) {
					b.Errorf("the reply was %q: %v", reply, err)
					return
				}
				latencies[i] = append(latencies[i], time.Since(sent))
			}
		})
	}
	all.Wait()
	return slices.Concat(latencies...)
}

func percentileMS(latencies []time.Duration, percent int) float64 {
	slices.Sort(latencies)
	return latencies[len(latencies)*percent/100].Seconds() * 1000
}

// BenchmarkBesideASlowManager times the turns of 200 players under cucb: first in a study of their own, and then in one
// with 200 more, whose manager is a child process that takes 2 s over each decision.
func BenchmarkBesideASlowManager(b *testing.B) {
	s := newSite(b)
	program := outsidetest.Start(b, "slow", outsidetest.Fake{Delay: thinkingTime}.Command())
	loader := &s.Service.Studies.Loader
	loader.Managers = must(manager.Registry{}.With(manager.Outside("slow", program)))
	server := httptest.NewServer(s)
	defer server.Close()
	plain := []string{"explore", "look"} // the game answers neither with a question, on which no manager is asked
	var usual, beside, slow []time.Duration
	for round := 1; b.Loop(); round++ {
		alone, shared := fmt.Sprint("alone-", round), fmt.Sprint("shared-", round)
		for id, conditions := range map[string]string{alone: quickCondition, shared: quickCondition + "," + slowCondition} {
			must(s.Service.Publisher.Publish(must(loader.Parse("study.yaml", fmt.Appendf(nil, slowStudy, id, conditions), nil))))
		}
		usual = append(usual, paced(b.Context(), b, s.seat(server.URL, alone, crowd)["quick"], benchLines, bystanderPace)...)

		sockets := s.seat(server.URL, shared, 2*crowd)
		playing, stop := context.WithCancel(b.Context())
		var thinkers sync.WaitGroup
		thinkers.Go(func() { slow = append(slow, paced(playing, b, sockets["slow"], plain, thinkingTime)...) })
		time.Sleep(thinkingTime) // by when all of them are waiting
		beside = append(beside, paced(b.Context(), b, sockets["quick"], benchLines, bystanderPace)...)
		stop()
		thinkers.Wait()
		must(0, s.DB.Read(b.Context(), func(tx *store.Tx) error {
			counts, _, err := tx.TurnCounts(shared)
			answered := 0
			for _, c := range counts {
				if c.Decisions == c.Lines && c.Fallbacks == nil {
					answered++
				}
			}
			if answered != crowd {
				b.Errorf("the slow manager decided every turn of %d runs, and not of %d", answered, crowd)
			}
			return err
		}))
	}
	b.ReportMetric(percentileMS(usual, 99), "usual-p99-ms")
	b.ReportMetric(percentileMS(beside, 99), "beside-p99-ms")
	b.ReportMetric(percentileMS(beside, 99)/percentileMS(usual, 99), "ratio")
	b.ReportMetric(percentileMS(slow, 50), "slow-median-ms")
}
