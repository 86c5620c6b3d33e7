package manager

import (
	"fmt"
	"slices"

	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/internal/base/yamldoc"
	"github.com/waylay-study/waylay/study/trace"
)

const maxHypotheses = 50

// adaptationCheck knows the names that an adaptive manager's data may use.
type adaptationCheck struct {
	*Check
	rooms, points, rewards, dangers, hypotheses []string
}

func checkAdaptation(check *Check) {
	c, a := &adaptationCheck{Check: check}, &check.Spec.Adaptation
	for _, room := range c.World.Rooms() {
		c.rooms = append(c.rooms, room.ID)
	}
	for _, point := range c.World.Plot() {
		c.points = append(c.points, point.ID)
	}
	for _, thing := range c.World.Movables(new(c.World.Start(0))) {
		if thing.Tag == ifgame.Reward {
			c.rewards = append(c.rewards, thing.ID)
		} else {
			c.dangers = append(c.dangers, thing.ID)
		}
	}
	if len(c.rewards)+len(c.dangers) == 0 {
		c.Fail("", "the world has no rewards or dangers to move", "use world: labyrinth, or tag some of your world's things")
		return
	}
	c.timing(a)
	if n := len(a.Hypotheses); n == 0 || n > maxHypotheses {
		c.Fail("hypotheses", fmt.Sprintf("there are %d hypotheses", n), fmt.Sprintf("give 1 to %d, as examples/adaptive.yaml does", maxHypotheses))
		return
	}
	for i := range a.Hypotheses {
		c.hypothesis(yamldoc.Index("hypotheses", i), &a.Hypotheses[i])
	}
	for i := range a.Initial {
		c.answerRule(yamldoc.Index("initial", i), &a.Initial[i])
	}
	for i := range a.Rules {
		c.rule(yamldoc.Index("rules", i), &a.Rules[i])
	}
}

func (c *adaptationCheck) timing(a *Adaptation) {
	c.share("memory", *a.Memory)
	c.share("act_above", *a.ActAbove)
	c.share("prior_step", *a.PriorStep)
	switch {
	case a.EveryPlays != 0 && a.EveryTurns != 0:
		c.Fail("every_turns", "updates cannot come both by plays and by turns", "keep one of every_plays and every_turns")
	case a.EveryTurns != 0:
		c.inRange("every_turns", a.EveryTurns, 1, max(c.Schedule.MostTurns()-1, 1))
	case a.EveryPlays >= c.Schedule.Plays:
		c.Fail("every_plays", "the run is over before the first update could change anything",
			fmt.Sprintf("raise the schedule's plays to at least %d, or give every_turns instead", a.EveryPlays+1))
	default:
		c.inRange("every_plays", a.EveryPlays, 1, c.Schedule.Plays-1)
	}
}

// uncertain checks a value for P(H). At 1, formulas 1 to 3 turn evidence against a hypothesis into total belief in it,
// and at 0 the reverse (Santos and Osório, section 2.1).
func (c *adaptationCheck) uncertain(key string, p float64) {
	if p <= 0 || p >= 1 {
		c.Fail(key, fmt.Sprintf("%g is not between 0 and 1", p), "give a number from 0.01 to 0.99 or so, since no evidence can move a certainty")
	}
}

func (c *adaptationCheck) hypothesis(key string, h *Hypothesis) {
	c.doc.RequireID(c.at(key+".id"), h.ID, &c.hypotheses)
	c.uncertain(key+".prior", h.Prior)
	for i, change := range h.Changes {
		at := yamldoc.Index(key+".changes", i)
		c.oneOf(at+".thing", "reward or danger", change.Thing, slices.Concat(c.rewards, c.dangers))
		if slices.ContainsFunc(h.Changes[:i], func(earlier Change) bool { return earlier.Thing == change.Thing }) {
			c.Fail(at+".thing", fmt.Sprintf("%q is changed twice", change.Thing), "keep one")
		}
		if change.Remove == (change.To != "") {
			c.Fail(at, "a change either places a thing or removes it", "give one of to: ROOM and remove: true")
		} else if !change.Remove {
			c.oneOf(at+".to", "room", change.To, c.rooms)
		}
	}
}

func (c *adaptationCheck) answerRule(key string, r *AnswerRule) {
	c.oneOf(key+".then", "hypothesis", r.Then, c.hypotheses)
	if r.Probability == nil {
		c.Fail(key, "the rule has no probability", "give that of the hypothesis after this answer, such as probability: 0.7")
	} else {
		c.uncertain(key+".probability", *r.Probability)
	}
	i := slices.IndexFunc(c.Questions, func(q trace.Item) bool { return q.ID == r.Item })
	switch bounded := r.AtLeast != nil || r.AtMost != nil; {
	case len(c.Questions) == 0:
		c.Fail(key+".item", "nothing is asked before play", "put a questionnaire before the play stage, or remove initial")
	case i < 0:
		var ids []string
		for _, q := range c.Questions {
			ids = append(ids, q.ID)
		}
		c.oneOf(key+".item", "item asked before play", r.Item, ids)
	case c.Questions[i].Content() == trace.FreeText:
		c.Fail(key+".item", "a rule cannot read free text", "use a choice, a number or a scale")
	case bounded == (len(r.Is) > 0):
		c.Fail(key, "the rule needs one way to tell which answers count", "give either is, or at_least or at_most")
	case !bounded && len(c.Questions[i].Options) == 0:
		c.Fail(key+".is", fmt.Sprintf("%q has no options", r.Item), "give at_least or at_most instead")
	case r.AtLeast != nil && r.AtMost != nil && *r.AtLeast > *r.AtMost:
		c.Fail(key+".at_least", "no answer is in this range", "make at_least no more than at_most")
	default:
		for n, option := range r.Is {
			c.oneOf(yamldoc.Index(key+".is", n), "option", option, c.Questions[i].Options)
		}
	}
}

func (c *adaptationCheck) rule(key string, r *Rule) {
	c.oneOf(key+".then", "hypothesis", r.Then, c.hypotheses)
	switch {
	case (r.CF == nil) == (r.Probability == nil):
		c.Fail(key, "the rule needs one measure of its strength", "give either cf, from -1 to 1, or probability, from 0 to 1")
	case r.CF == nil:
		c.share(key+".probability", *r.Probability)
	case *r.CF < -1 || *r.CF > 1:
		c.Fail(key+".cf", fmt.Sprintf("%g is not a certainty factor", *r.CF), "give a number from -1, for disbelief, to 1")
	}
	rewards, dangers := append(slices.Clone(c.rewards), anyThing), append(slices.Clone(c.dangers), anyThing)
	pieces := 0
	for _, part := range []struct {
		key, sort  string
		ids, known []string
	}{
		{"visited", "room", r.If.Visited, c.rooms}, {"not_visited", "room", r.If.NotVisited, c.rooms},
		{"took", "reward", r.If.Took, rewards}, {"missed", "reward", r.If.Missed, rewards},
		{"met", "danger", r.If.Met, dangers}, {"avoided", "danger", r.If.Avoided, dangers}, {"fled", "danger", r.If.Fled, dangers},
		{"reached", "plot point", r.If.Reached, c.points}, {"not_reached", "plot point", r.If.NotReached, c.points},
	} {
		pieces += len(part.ids)
		for i, id := range part.ids {
			c.oneOf(yamldoc.Index(key+".if."+part.key, i), part.sort, id, part.known)
		}
	}
	if pieces == 0 {
		c.Fail(key+".if", "the rule has no evidence", "give some, such as if: {visited: "+c.rooms[0]+"}")
	}
	c.opposites(key, "visited", r.If.Visited, "not_visited", r.If.NotVisited)
	c.opposites(key, "took", r.If.Took, "missed", r.If.Missed)
	c.opposites(key, "met", r.If.Met, "avoided", r.If.Avoided)
	c.opposites(key, "reached", r.If.Reached, "not_reached", r.If.NotReached)
}

// opposites reports what a rule lists under two keys that exclude each other. "any" may be a different thing under each.
func (c *adaptationCheck) opposites(rule, key string, ids []string, otherKey string, others []string) {
	for i, id := range others {
		if id != anyThing && slices.Contains(ids, id) {
			c.Fail(yamldoc.Index(rule+".if."+otherKey, i), fmt.Sprintf("%q is also under %s, so the rule can never hold", id, key),
				"keep one, or make two rules")
		}
	}
}
