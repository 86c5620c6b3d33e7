package web

import (
	"fmt"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/labstack/echo/v4"

	"github.com/waylay-study/waylay/internal/recruit/prolific"
	"github.com/waylay-study/waylay/internal/server/enrol"
)

const (
	benchSockets = 1000
	benchTurns   = 75
)

var benchLines = []string{"go north", "talk to someone", "explore", "gather materials", "look", "explore", "attack"}

// flatOut has every socket play a run's worth of lines, each as soon as the last is answered.
func flatOut(b *testing.B, addresses []string, answer string) time.Duration {
	conns := make([]*websocket.Conn, len(addresses))
	for i, address := range addresses {
		conn, response, err := websocket.DefaultDialer.Dial("ws"+strings.TrimPrefix(address, "http"), nil)
		must(0, err)
		must(0, response.Body.Close())
		defer conn.Close()
		_, _, err = conn.ReadMessage()
		conns[i] = must(conn, err)
	}
	began := time.Now()
	var all sync.WaitGroup
	for i, conn := range conns {
		all.Go(func() {
			var line []byte
			reply := make([]byte, len(answer))
			for seq := 1; seq <= benchTurns; seq++ {
				line = fmt.Appendf(line[:0], `{"seq":%d,"text":%q}`, seq, benchLines[(i+seq)%len(benchLines)])
				must(0, conn.WriteMessage(websocket.TextMessage, line))
				_, body, err := conn.NextReader()
				if must(must(body, err).Read(reply)); string(reply) != answer {
					b.Errorf("the reply began %q", reply)
					return
				}
			}
		})
	}
	all.Wait()
	return time.Since(began)
}

func echoSocket(c echo.Context) error {
	conn := must((&websocket.Upgrader{}).Upgrade(c.Response(), c.Request(), nil))
	defer conn.Close()
	var data []byte
	for err := error(nil); err == nil && conn.WriteMessage(websocket.TextMessage, data) == nil; {
		_, data, err = conn.ReadMessage()
	}
	return nil
}

// BenchmarkWholeTurn sets durable turns (socket, parser, manager and commit) beside a socket that only echoes, with the
// same load generator in the same process.
func BenchmarkWholeTurn(b *testing.B) {
	s := newSite(b)
	s.router.GET("/echo", echoSocket)
	server := httptest.NewServer(s)
	defer server.Close()
	var bare, durable time.Duration
	rounds := 0
	for b.Loop() {
		rounds++
		echoes, games := make([]string, benchSockets), make([]string, benchSockets)
		var all sync.WaitGroup
		for i := range games {
			all.Go(func() {
				token := must(s.Service.Enrolment.Enter("hidden-study", prolific.IDs{Participant: fmt.Sprint("bench-", rounds, "-", i), Submission: "submission"}))
				must(0, s.Service.Enrolment.Consent(token, enrol.Answer{Agree: true, FormHash: must(s.Service.Play.Visit(b.Context(), token)).Protocol.Consent.Hash()}))
				echoes[i], games[i] = server.URL+"/echo", server.URL+"/p/"+token+"/socket"
			})
		}
		all.Wait()
		bare += flatOut(b, echoes, `{"seq":`)
		durable += flatOut(b, games, `{"type":"turn"`)
	}
	messages := float64(rounds * benchSockets * benchTurns)
	b.ReportMetric(messages/bare.Seconds(), "echoes/s")
	b.ReportMetric(messages/durable.Seconds(), "turns/s")
	b.ReportMetric(bare.Seconds()/durable.Seconds(), "ratio")
}
