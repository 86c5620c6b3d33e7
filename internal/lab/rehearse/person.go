package rehearse

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/internal/ops/bot"
	"github.com/waylay-study/waylay/study"
)

// A typical person's times. They are guesses, and not measurements.
const (
	secondsATurn   = 8
	secondsAField  = 4
	wordsASecond   = 5
	maxPages       = 1000 // after which the pages are surely going round in a circle
	maxRefusedForm = 5
)

// person is one simulated participant on their way through the pages.
type person struct {
	habit
	venue    *venue
	id       string // in place of Prolific's
	player   player
	client   *bot.Client
	draws    *seed.Stream
	lean     float64 // towards one end of rating scales, in standard deviations
	patience int     // the forms and turns left before they leave
}

func newPerson(v *venue, number int, from uint64, h habit, cast cast) *person {
	source := seed.Source{Seed: from, Turn: number}
	p := &person{habit: h, venue: v, id: fmt.Sprintf("simulated-%d", number), player: cast(number, source.For("player")),
		client: bot.New(), draws: source.For("person"), patience: math.MaxInt}
	p.pace *= math.Exp(0.2 * normal(p.draws))
	p.lean = normal(p.draws)
	if h.declines {
		p.id += "-declines"
	}
	if h.leaves {
		steps := len(v.study.Stages) - 1
		if v.study.StageIndex(study.StagePlay) >= 0 {
			steps = v.study.Schedule.Turns
		}
		p.patience = 1 + p.draws.IntN(steps) // the first is for consent
	}
	transport := &http.Transport{} // with no proxy, and with connections that end with the visit
	if p.draws.Float() < 0.3 {
		p.client.HTTP.Transport = phone{transport}
	} else {
		p.client.HTTP.Transport = transport
	}
	return p
}

// phone is a browser that says it is on one.
type phone struct{ *http.Transport }

func (t phone) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.Header.Set("Sec-CH-UA-Mobile", "?1")
	return t.Transport.RoundTrip(r)
}

// takePart follows whatever pages come, until one leads nowhere or the person leaves.
func (p *person) takePart(ctx context.Context) error {
	defer p.client.HTTP.CloseIdleConnections()
	page, err := p.client.Open(ctx, bot.Link(p.venue.url, p.venue.study.ID, p.id, p.id+"-submission"))
	refusals := 0
	for range maxPages {
		if err != nil {
			return err
		}
		if refusals++; page.Status == http.StatusOK {
			refusals = 0
		} else if page.Status != http.StatusUnprocessableEntity || refusals > maxRefusedForm {
			return fmt.Errorf("the page %q answered %d: %.300s", page.Heading, page.Status, page.Text)
		}
		switch {
		case page.Socket == nil && (page.Form == nil || page.Code != ""):
			return nil
		case p.declines:
			_, err = p.submit(ctx, page, "decline")
			return err
		case p.patience == 0:
			return p.leave(ctx, page)
		case page.Socket != nil:
			if err = p.play(ctx, page); err == nil {
				page, err = p.client.Open(ctx, page.URL.String())
			}
		default:
			page, err = p.submit(ctx, page, "")
		}
	}
	return errors.New("the pages never come to an end")
}

func (p *person) submit(ctx context.Context, page *bot.Page, button string) (*bot.Page, error) {
	p.patience--
	p.spend(float64(len(strings.Fields(page.Text)))/wordsASecond + float64(len(page.Form.Fields)*secondsAField))
	p.client.Choose = func(field bot.Field) []string {
		if values, ok := p.player.answer(page, field); ok {
			return values
		}
		return p.answer(field)
	}
	return p.client.Submit(ctx, page, bot.Answers{Button: button})
}

func (p *person) play(ctx context.Context, page *bot.Page) error {
	game, err := p.client.Dial(ctx, page)
	if err != nil {
		return err
	}
	defer game.Close()
	// A typical person takes longer than the study's least time, or there would be nobody left to report on.
	st := p.venue.study
	seconds := max(secondsATurn, 1.8*float64(st.Exclusions.MinSeconds)/float64(max(1, st.Schedule.Turns)))
	for ; p.patience > 0 && !game.Last().Done; p.patience-- {
		state, err := p.venue.state(ctx, p.id)
		if err != nil {
			return err
		}
		line := p.player.line(state)
		if p.draws.Float() < p.slips {
			line = slip(line, p.draws)
		}
		p.spend(seconds)
		if _, err := game.Play(ctx, line); err != nil {
			return fmt.Errorf("turn %d, %q: %w", len(game.Turns), line, err)
		}
	}
	return nil
}

func (p *person) leave(ctx context.Context, page *bot.Page) error {
	if !p.saysSo {
		return nil
	}
	// Any page of a stage is at, or just under, the participant's own address.
	token, _, _ := strings.Cut(strings.TrimPrefix(page.URL.Path, "/p/"), "/")
	page, err := p.client.Open(ctx, p.venue.url+"/p/"+token+"/leave")
	if err != nil {
		return err
	}
	p.client.Choose = bot.Plain
	_, err = p.client.Submit(ctx, page, bot.Answers{Values: url.Values{"choice": {"stop"}}})
	return err
}

// spend lets time pass: log-normal, about a typical person's seconds at this one's pace.
func (p *person) spend(seconds float64) {
	p.venue.clock.pass(time.Duration(seconds * p.pace * math.Exp(0.5*normal(p.draws)) * float64(time.Second)))
}
