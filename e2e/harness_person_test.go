package e2e

import (
	"context"
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/waylay-study/waylay/internal/base/reply"
	"github.com/waylay-study/waylay/internal/ops/bot"
)

// The study that most tests run.
const (
	pilotID   = "pilot"
	pilotCode = "C1A2B3C4"
)

// Settings for pilot.
const (
	shortRun     = "schedule: {shift_after: 2, detection_offset: 1, turns: 6}"
	withTutorial = "stages: [consent, tutorial, play]"
)

// pilot writes a study file: the main paper's study, with CUCB for everyone. Each setting is a top-level key with
// its value, and replaces what the file has for that key.
func pilot(settings ...string) string {
	file := strings.Join(settings, "\n")
	for _, usual := range []string{
		"id: " + pilotID,
		"stages: [consent, play]",
		"conditions: [{name: adaptive, manager: {kind: cucb, k: 2}}]",
		"consent: {text: You will play a short game.}",
		"completion: {completed: " + pilotCode + "}",
	} {
		if key, _, _ := strings.Cut(usual, " "); !strings.Contains("\n"+file, "\n"+key) {
			file += "\n" + usual
		}
	}
	return file + "\n"
}

// prolificID makes an ID of Prolific's form from a name.
func prolificID(name string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(name)))[:24] }

// Link is the address at which Prolific would send someone of this name to pilot.
func (s *server) Link(name string) string {
	return bot.Link(s.URL, pilotID, prolificID(name), prolificID(name+"'s submission"))
}

// person is a bot whose errors fail the test. It belongs to the test's own goroutine.
type person struct {
	Client *bot.Client
	Page   *bot.Page // the one that they are on
	Game   *bot.Game // once they have joined
	t      *testing.T
}

// within bounds one step of a test.
func within(t *testing.T) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	t.Cleanup(cancel)
	return ctx
}

// visit opens a link in a fresh browser.
func visit(t *testing.T, link string) *person {
	t.Helper()
	p := &person{Client: bot.New(), t: t}
	return p.Open(link)
}

func (p *person) arrive(page *bot.Page, err error) *person {
	p.t.Helper()
	check(p.t, err)
	p.Page = page
	return p
}

func (p *person) Open(link string) *person {
	p.t.Helper()
	return p.arrive(p.Client.Open(within(p.t), link))
}

func (p *person) Reload() *person {
	p.t.Helper()
	return p.Open(p.Page.URL.String())
}

func (p *person) Submit(answers bot.Answers) *person {
	p.t.Helper()
	return p.arrive(p.Client.Submit(within(p.t), p.Page, answers))
}

// Advance goes through forms as far as the game or the end.
func (p *person) Advance() *person {
	p.t.Helper()
	return p.arrive(p.Client.Advance(within(p.t), p.Page))
}

// Join goes as far as the game, and connects to it.
func (p *person) Join() *person {
	p.t.Helper()
	game, err := p.Client.Dial(within(p.t), p.Advance().Page)
	check(p.t, err)
	p.Game = game
	p.t.Cleanup(game.Close)
	return p
}

// Say plays lines.
func (p *person) Say(lines ...string) *person {
	p.t.Helper()
	for _, line := range lines {
		_, err := p.Game.Play(within(p.t), line)
		check(p.t, err)
	}
	return p
}

// Read waits for the socket's next message.
func (p *person) Read() bot.Message {
	p.t.Helper()
	m, err := p.Game.Read(within(p.t))
	check(p.t, err)
	return m
}

var exitPattern = regexp.MustCompile(`(?:^|, )(north|east|south|west|up|down|in|out) to `)

// exitsOf reads the ways out of the player's room from the game's words, as a person would.
func exitsOf(game *bot.Game) (exits []string) {
	for _, turn := range slices.Backward(game.Turns) {
		if at := slices.IndexFunc(turn.Blocks, func(b reply.Block) bool { return b.Kind == reply.Exits }); at >= 0 {
			for _, match := range exitPattern.FindAllStringSubmatch(turn.Blocks[at].Text, -1) {
				exits = append(exits, match[1])
			}
		}
		if exits != nil {
			break
		}
	}
	return exits
}

// Wander walks from room to room until a turn has been played, or the game stops.
func (p *person) Wander(until int) *person {
	p.t.Helper()
	for last := p.Game.Last(); last.Turn < until && !p.Game.Stopped(); last = p.Game.Last() {
		exits := exitsOf(p.Game)
		p.Say("go " + exits[last.Turn%len(exits)])
	}
	return p
}

// Finish plays out the run, through its blocks and questions, and goes on to the end of the study.
func (p *person) Finish() *person {
	p.t.Helper()
	for p.Wander(1000).Reload().Advance().Page.Socket != nil {
		p.Join()
	}
	return p
}
