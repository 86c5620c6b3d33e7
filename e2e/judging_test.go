package e2e

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"html"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/waylay-study/waylay/internal/ops/bot"
)

func judgingStudy(settings string) string {
	return "{id: panel, consent: You will watch replays., completion: " + pilotCode + ", stages: [consent, {kind: judging, " + settings + "}]}"
}

func (s *server) judgeLink(name string) string {
	return bot.Link(s.URL, "panel", prolificID(name), prolificID(name+" judges"))
}

// reportText is a report's words, with single spaces.
func reportText(t *testing.T, file string) string {
	t.Helper()
	page, err := os.ReadFile(file)
	check(t, err)
	return strings.Join(strings.Fields(html.UnescapeString(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(string(page), " "))), " ")
}

// Two players leave runs that end in three waits, which is how the scripted judges know them from the two bots.
func TestScriptedJudgesGetTheirKnownHitRates(t *testing.T) {
	s := serve(t, pilot(shortRun, "conditions: [{name: plain, manager: none}]", "consent: {text: You will play., being_shown: Others may watch my game.}"),
		judgingStudy("replay_turns: 4, stimuli: [{id: secret-people, study: pilot, count: 2}, {id: secret-bots, bot: expert, count: 2}]"))
	equal(t, "status with no run to show", visit(t, s.judgeLink("early")).Page.Status, http.StatusForbidden)
	for _, name := range []string{"ann", "bob"} {
		visit(t, s.Link(name)).Submit(bot.Answers{Values: url.Values{"show": {"yes"}}}).Join().
			Say("I am Zbigniew", "tlak to nell", "wait", "wait", "wait", "wait")
	}
	story := regexp.MustCompile(`(?s)<div class="move">.*</section>|/p/\w+|Replay \d|value="\d"|step \d"`)
	frames, orders := map[string]bool{}, map[string]bool{}
	for judge := range 8 {
		p, order := visit(t, s.judgeLink(fmt.Sprint("judge", judge))).Submit(bot.Answers{}).Submit(bot.Answers{}), ""
		home := p.Page.URL.String()
		equal(t, "status with no verdict", p.Submit(bot.Answers{Values: url.Values{"q.verdict": nil}}).Page.Status, http.StatusUnprocessableEntity)
		for p.Open(home); p.Page.Code == ""; {
			frames[story.ReplaceAllString(p.Page.HTML, "")] = true
			equal(t, "turns shown", strings.Count(p.Page.HTML, `class="move"`), 4)
			if leak := regexp.MustCompile(`secret|expert|Zbigniew|tlak|\(talk|follow that|p_\w{10}`).FindString(p.Page.HTML); leak != "" {
				t.Fatalf("a judge's page has %q", leak)
			}
			// Everyone knows a person. Of a bot, half are right, a quarter wrong and a quarter unsure.
			verdict, reasons := "A human", []string{"Goes round in circles"}
			if order += "h"; strings.Count(p.Page.Text, "A moment passes") < 3 {
				verdict, reasons, order = []string{"An AI", "An AI", "A human", "I don’t know"}[judge%4], nil, order+"!"
			}
			p.Submit(bot.Answers{Values: url.Values{"q.verdict": {verdict}, "q.reasons": reasons, "q.own_reason": {"=ask kim@example.com"}}})
		}
		orders[order] = true
	}
	equal(t, "pages that differ outside the story", len(frames), 1)
	if len(orders) < 2 {
		t.Error("every judge had the same order")
	}

	export, hits := s.Export("panel"), map[string]int{}
	players := s.Export(pilotID).Text("participants.csv")
	for _, row := range export.Table("judgements.csv") {
		hits[row.Get("source")+" "+row.Get("hit")]++
		equal(t, "own reason", row.Get("own_reason"), "'=ask [email]")
		equal(t, "simulated", row.Get("simulated"), "false")
		equal(t, "has a player", row.Get("player") != "" && strings.Contains(players, row.Get("player")), row.Get("source") == "human")
	}
	equal(t, "hits", fmt.Sprint(hits), "map[ai false:8 ai true:8 human true:16]")
	contains(t, export.Text("codebook.md"), "## judgements.csv")
	for _, row := range s.Export("panel", "--public").Table("judgements.csv") {
		equal(t, "what a public export leaves out", row.Get("player")+row.Get("own_reason"), "")
	}

	file := filepath.Join(t.TempDir(), "report.html")
	waylay(t, "", "report", "--data", s.Data, "--study", "panel", "--out", file)
	// With z(2.5/3) = 0.9674, four judges have a d′ of 1.93 and two of 0. Two have no verdict on a bot.
	for _, want := range []string{"8 judges gave 32 verdicts, and named the source in 75%", "Human 16 100%", "AI 16 50%", "All 6 1.29 [", "Goes round in circles 50%"} {
		contains(t, reportText(t, file), want)
	}
}

func TestTheJudgingExampleIsRehearsedAsSimulated(t *testing.T) {
	contains(t, waylay(t, "", "check", "../examples/judging.yaml"), "in place of the stand-ins")
	stored := filepath.Join(t.TempDir(), "stored.yaml")
	check(t, os.WriteFile(stored, []byte(judgingStudy("stimuli: [{id: people, study: pilot, count: 2}, {id: bots, bot: novice}]")), 0o600))
	for _, file := range []string{"../examples/judging.yaml", stored} {
		out := export{t.TempDir(), t}
		waylay(t, "", "rehearse", file, "--players", "3", "--out", out.Dir)
		for _, row := range out.Table("judgements.csv") {
			equal(t, "simulated", row.Get("simulated"), "true")
			equal(t, "a stand-in", row.Get("stand_in") == "true", row.Get("source") == "human")
		}
		text := reportText(t, filepath.Join(out.Dir, "report.html"))
		contains(t, text, "SIMULATED: bots stood in for people")
		if strings.Contains(text, "Jensen") || strings.Contains(out.Text("codebook.md"), "turns.csv") {
			t.Error("a study with no play reports on play")
		}
	}
}

const movesShown = `document.querySelectorAll(".move:not([hidden])").length`

func TestAJudgeTakesPartInABrowser(t *testing.T) {
	s := serve(t, judgingStudy("pace_ms: 400, replay_turns: 40, stimuli: [{id: a, bot: novice}, {id: b, bot: expert}]"))
	for _, size := range []screen{phone, desktop} {
		b := newBrowser(t)
		b.Resize(size)
		b.Goto(s.judgeLink(fmt.Sprint(size)))
		b.Click("main form button")
		b.WaitText("h1", "Human or AI?")
		if size == phone {
			b.Axe("judging-intro")
		}
		b.Click("main form button")
		b.Wait(movesShown + " >= 2 && " + movesShown + " < 40")
		b.Click("#pause")
		b.WaitText("#pause", "Play")
		paused := eval[int](b, movesShown)
		equal(t, "turns after a pause", eval[int](b, "new Promise((done) => setTimeout(() => done("+movesShown+"), 900))"), paused)
		if size == phone {
			b.Axe("judging-trial")
		}
		for trial := 1; trial <= 2; trial++ {
			b.WaitText("h1", fmt.Sprintf("Replay %d of 2", trial))
			b.WaitVisible("#skip")
			b.Click("#skip")
			b.WaitText("#count", "40 of 40")
			b.Click(`input[value="An AI"]`)
			b.Click(`input[value="Goes round in circles"]`)
			b.Click("main form button")
		}
		b.WaitText("#completion-code", pilotCode)
	}
	rows := s.Export("panel").Table("judgements.csv")
	equal(t, "judgements", len(rows), 4)
	equal(t, "reasons", rows[3].Get("reasons"), "Goes round in circles")
}

func TestBackCarriesNoVerdictToTheNextReplay(t *testing.T) {
	s := serve(t, judgingStudy("stimuli: [{id: a, bot: novice, count: 2}]"))
	b := newBrowser(t)
	b.Goto(visit(t, s.judgeLink("judge")).Submit(bot.Answers{}).Submit(bot.Answers{}).Page.URL.String())
	b.Click(`input[value="An AI"]`)
	b.Type("textarea", "Too tidy")
	b.Click("main form button")
	b.WaitText("h1", "Replay 2 of 2")
	b.Eval("window.before = true; history.back()")
	b.Wait(`!window.before && document.querySelector("h1")?.textContent === "Replay 2 of 2"`)
	b.settle()
	equal(t, "answers filled in", fmt.Sprint(eval[int](b, `document.querySelectorAll(":checked").length`), b.Value("textarea")), "0")
}

// recordVideo has the browser film noise, since no video comes with Waylay.
const recordVideo = `(async (mimeType, frames) => {
	const canvas = Object.assign(document.createElement("canvas"), {width: 320, height: 180}), pen = canvas.getContext("2d");
	const recorder = new MediaRecorder(canvas.captureStream(), {mimeType}), parts = [];
	recorder.ondataavailable = (event) => parts.push(event.data);
	recorder.start(100);
	for (let i = 0; i < frames || parts.length < 2 && i < 200; i++) {
		pen.fillStyle = "hsl(" + i * 40 + " 60%% 50%%)";
		pen.fillRect(i * 9 %% 320, 0, 40, 180);
		await new Promise((done) => setTimeout(done, 40));
	}
	await new Promise((done) => { recorder.onstop = done; recorder.stop(); });
	return btoa(Array.from(new Uint8Array(await new Blob(parts).arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""));
})(%q, %d)`

func fetchVideo(t *testing.T, address, byteRange string) (int, http.Header, []byte) {
	t.Helper()
	request, err := http.NewRequestWithContext(within(t), http.MethodGet, address, nil)
	check(t, err)
	request.Header.Set("Range", byteRange)
	response, err := http.DefaultClient.Do(request)
	check(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	check(t, err)
	response.Header.Del("Date")
	return response.StatusCode, response.Header, body
}

const twoVideos = "order: fixed, stimuli: [{id: a, video: by-a-person, source: human, skill: novice}, {id: b, video: by-a-bot, source: ai, skill: expert}]"

func serveVideos(t *testing.T, videos [2][]byte) *server {
	s := newServer(t, judgingStudy(twoVideos))
	for i, name := range []string{"by-a-person", "by-a-bot"} {
		path := filepath.Join(filepath.Dir(s.Files[0]), name)
		check(t, os.WriteFile(path, videos[i], 0o600))
		defer os.Remove(path) // publishing has stored it
	}
	s.Start()
	return s
}

func TestVideosAreServedAlikeAndByRange(t *testing.T) {
	long := []byte("\x00\x00\x00\x10ftypisom")
	for i := 0; len(long) < 600_000; i++ {
		long = fmt.Append(long, i)
	}
	videos := [2][]byte{long, slices.Clone(long[:1000])}
	p := visit(t, serveVideos(t, videos).judgeLink("judge")).Submit(bot.Answers{}).Submit(bot.Answers{})
	headers := map[string]bool{}
	for i, video := range videos {
		address := fmt.Sprintf("%s/replay/%d", p.Page.URL, i+1)
		_, header, body := fetchVideo(t, address, "")
		headers[fmt.Sprint(header)] = true
		equal(t, "the video is whole", bytes.HasPrefix(body, video), true)
		equal(t, "the page names the file", strings.Contains(p.Page.HTML, "by-a"), false)
		status, _, part := fetchVideo(t, address, "bytes=262000-262999") // across two stored pieces
		equal(t, "status of a range", status, http.StatusPartialContent)
		equal(t, "the range", string(part), string(body[262000:263000]))
		status, _, _ = fetchVideo(t, fmt.Sprintf("%s/replay/%d", p.Page.URL, 2-i), "")
		equal(t, "status of another trial's video", status, http.StatusNotFound)
		p.Submit(bot.Answers{})
	}
	equal(t, "different sets of headers", len(headers), 1)
	equal(t, "code", p.Page.Code, pilotCode)
}

func TestAJudgeIsToldOfAVideoThatWillNotPlay(t *testing.T) {
	broken := "\x00\x00\x00\x10ftypisom0000"
	s := serveVideos(t, [2][]byte{[]byte(broken + "a"), []byte(broken + "b")})
	b := newBrowser(t)
	b.Goto(visit(t, s.judgeLink("judge")).Submit(bot.Answers{}).Submit(bot.Answers{}).Page.URL.String())
	b.WaitVisible("#unplayable")
}

func TestPaddedVideosPlayToTheirEnd(t *testing.T) {
	for _, format := range []string{"video/webm", "video/mp4"} {
		b := newBrowser(t)
		var videos [2][]byte
		for i := range videos {
			var err error
			videos[i], err = base64.StdEncoding.DecodeString(eval[string](b, fmt.Sprintf(recordVideo, format, 8+8*i)))
			check(t, err)
		}
		b.Goto(visit(t, serveVideos(t, videos).judgeLink("judge")).Submit(bot.Answers{}).Submit(bot.Answers{}).Page.URL.String())
		b.Eval(`const video = document.querySelector("video"); video.muted = true; video.play()`)
		b.Wait(`document.querySelector("video").ended && document.querySelector("video").videoWidth === 320`)
		if format == "video/webm" {
			b.Axe("judging-video")
		}
	}
}
