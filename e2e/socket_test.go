package e2e

import (
	"errors"
	"net/http"
	"strings"
	"testing"

	"github.com/gorilla/websocket"

	"github.com/waylay-study/waylay/internal/ops/bot"
)

// refusalCode is the code of a refusal, or else says what happened in its stead.
func refusalCode(err error) string {
	if refusal, ok := errors.AsType[*bot.Refusal](err); ok {
		return refusal.Code
	}
	if err != nil {
		return err.Error()
	}
	return "accepted"
}

// postLine sends a first line over plain HTTP, as from a page at an origin, and returns the status.
func postLine(p *person, origin string) int {
	p.t.Helper()
	request, err := http.NewRequestWithContext(within(p.t), http.MethodPost, p.Page.URL.String()+"/turns", strings.NewReader(`{"seq":1,"text":"look"}`))
	check(p.t, err)
	request.Header.Set("Origin", origin)
	response, err := p.Client.HTTP.Do(request)
	check(p.t, err)
	defer response.Body.Close()
	return response.StatusCode
}

func TestBadMessagesAreRefusedStoreNothingAndHarmNobody(t *testing.T) {
	t.Parallel()
	s := serve(t, pilot())
	ann, bob := visit(t, s.Link("ann")).Join().Say("look"), visit(t, s.Link("bob")).Join()
	for _, c := range []struct{ message, want string }{
		{``, "error malformed"},
		{`go north`, "error malformed"},
		{`null`, "error malformed"},
		{"\xff\x00", "error malformed"},
		{`{"seq":2,"text":"lo`, "error malformed"},
		{`{"seq":2}`, "error malformed"},
		{`{"text":"look"}`, "error malformed"},
		{`{"seq":"2","text":"look"}`, "error malformed"},
		{`{"seq":2.5,"text":"look"}`, "error malformed"},
		{`{"seq":2,"text":["look"]}`, "error malformed"},
		{`{"seq":2,"text":" \t "}`, "error empty"},
		{`{"seq":2,"text":"` + strings.Repeat("a", 501) + `"}`, "error too_long"},
		{`{"seq":2,"text":"` + strings.Repeat("a", 1<<20) + `"}`, "error too_long"},
		{`{"seq":3,"text":"look"}`, "transcript "},
		{`{"seq":1,"text":"not what was stored"}`, "transcript "},
		{`{"seq":0,"text":""}`, "transcript "},
		{`{"seq":-1,"text":"look"}`, "transcript "},
		{`{"type":"ping"}`, "pong "},
	} {
		check(t, ann.Game.Write(within(t), []byte(c.message)))
		reply := ann.Read()
		equal(t, "the reply to "+c.message[:min(len(c.message), 40)], reply.Type+" "+reply.Code, c.want)
	}
	ann.Say("go north")

	// A message too big even to skip ends the connection, perhaps while it is being written.
	_ = ann.Game.Write(within(t), make([]byte, 5<<20))
	for reads := 0; ; reads++ {
		if m, err := ann.Game.Read(within(t)); err != nil {
			break
		} else if m.Code != "too_long" || reads > 0 {
			t.Fatalf("a message of 5 MB got %s", m.Raw)
		}
	}
	check(t, ann.Game.Reconnect(within(t)))
	equal(t, "the turn", ann.Game.Last().Turn, 2)
	bob.Say("look")
	equal(t, "turns stored", len(s.Export(pilotID).Table("turns.csv")), 3)
}

func TestAFloodIsSlowedAndOthersAreNot(t *testing.T) {
	t.Parallel()
	s := newServer(t, pilot())
	s.Flags = []string{"--max-rate", "0.01"}
	s.Start()
	ann := visit(t, s.Link("ann")).Join()
	for range 250 {
		check(t, ann.Game.Write(within(t), []byte(`{"type":"ping"}`)))
		ann.Read()
	}
	_, err := ann.Game.Play(within(t), "look")
	equal(t, "a line after a flood", refusalCode(err), "too_fast")
	equal(t, "a new socket", refusalCode(ann.Game.Reconnect(within(t))), "too_fast")
	equal(t, "the transcript over HTTP", ann.Open(ann.Page.URL.String()+"/turns").Page.Status, 429)
	visit(t, s.Link("bob")).Join().Say("look")
}

func TestNothingIsPlayableBeforeConsentOrDuringTheTutorial(t *testing.T) {
	t.Parallel()
	s := serve(t, pilot(withTutorial))
	for name, p := range map[string]*person{
		"before consent":  visit(t, s.Link("ann")),
		"after declining": visit(t, s.Link("bob")).Submit(bot.Answers{Button: "decline"}),
		"in the tutorial": visit(t, s.Link("cat")).Submit(bot.Answers{}),
	} {
		guessed := *p.Page
		guessed.Socket = p.Page.URL.JoinPath("socket")
		guessed.Socket.Scheme = "ws"
		_, err := p.Client.Dial(within(t), &guessed)
		equal(t, "a socket "+name, refusalCode(err), "not_playing")
		equal(t, "a line over HTTP "+name, postLine(p, s.URL), http.StatusConflict)
	}
	equal(t, "turns stored", s.Number("SELECT count(*) FROM turns"), 0)
}

func TestAnotherSitesPageCannotPlay(t *testing.T) {
	t.Parallel()
	const foreign = "https://elsewhere.example"
	ann := visit(t, serve(t, pilot()).Link("ann")).Join()
	var dialer websocket.Dialer
	conn, response, err := dialer.DialContext(within(t), ann.Page.Socket.String(), http.Header{"Origin": {foreign}})
	if err == nil {
		conn.Close()
	} else if response == nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	equal(t, "a foreign socket", response.StatusCode, http.StatusForbidden)
	equal(t, "a foreign line over HTTP", postLine(ann, foreign), http.StatusForbidden)
	ann.Say("go north") // as turn 1, on a socket that was not replaced
}
