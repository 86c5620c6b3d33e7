package web

import (
	"fmt"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"github.com/waylay-study/waylay/internal/recruit/prolific"
)

// A socket waits on the connection's own buffer, so it must miss nothing that is already in it.
func TestLinesSentTogetherAndAmongPongsAreAllAnswered(t *testing.T) {
	s := newSite(t)
	server := httptest.NewServer(s)
	defer server.Close()
	token := must(s.Service.Enrolment.Enter("hidden-study", prolific.IDs{Participant: secretPID, Submission: "s" + secretPID}))
	conn, response, err := websocket.DefaultDialer.Dial("ws"+strings.TrimPrefix(server.URL, "http")+"/p/"+token+"/socket", nil)
	must(0, err)
	must(0, response.Body.Close())
	defer conn.Close()
	must(0, conn.SetReadDeadline(time.Now().Add(time.Minute)))

	frame := func(opcode byte, body string) []byte { // final, and masked with zeros
		return append([]byte{0x80 | opcode, 0x80 | byte(len(body)), 0, 0, 0, 0}, body...)
	}
	var together []byte
	for seq := 4; seq <= 6; seq++ {
		together = append(together, frame(websocket.TextMessage, fmt.Sprintf(`{"seq":%d,"text":"look"}`, seq))...)
		together = append(together, frame(websocket.PongMessage, "")...)
	}
	must(conn.NetConn().Write(together))
	for _, want := range []answer{{Type: "transcript", Seq: 3}, {Type: "turn", Seq: 4}, {Type: "turn", Seq: 5}, {Type: "turn", Seq: 6}} {
		var got answer
		if err := conn.ReadJSON(&got); err != nil || got != want {
			t.Fatalf("wanted %+v, and got %+v, %v", want, got, err)
		}
	}
	s.Drain() // which must end the worker that the last pong left reading
	if _, _, err := conn.ReadMessage(); !websocket.IsCloseError(err, websocket.CloseGoingAway) {
		t.Errorf("after draining: %v", err)
	}
}
