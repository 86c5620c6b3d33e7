package exports

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/waylay-study/waylay/internal/privacy/mask"
	"github.com/waylay-study/waylay/study/trace"
)

// A program that is sent typed text can repeat it in anything that it returns, and to any participant. This file
// masks what such a program returned.

// mayEcho reports whether some version of a study sends typed text to an outside manager.
func mayEcho(s trace.Study) bool {
	return slices.ContainsFunc(s.Versions, func(d trace.Design) bool {
		return slices.ContainsFunc(d.Plan(), func(c trace.Cell) bool { return c.Outside != nil && c.Outside.SendsText })
	})
}

func withoutIdentifiers(text string) string {
	masked, _ := mask.Identifiers(text)
	return masked
}

// decisions returns a run's, by turn.
func (a *anonymizer) decisions(turns []trace.Turn) map[int][]decision {
	byTurn := map[int][]decision{}
	for i := range turns {
		t := &turns[i]
		for _, d := range t.Decisions {
			byTurn[t.Number] = append(byTurn[t.Number], decision{when: d.When, outcome: d.Outcome, version: d.Version,
				latencyMS: d.LatencyMS, state: a.state(d.Answer)})
		}
	}
	return byTurn
}

// state is the state in a program's answer. It is never public, since a program may keep anything there, such as the time.
func (a *anonymizer) state(answer json.RawMessage) string {
	var taken struct {
		State json.RawMessage `json:"state"`
	}
	if a.public || json.Unmarshal(answer, &taken) != nil || string(taken.State) == "null" {
		return ""
	}
	if !a.echoes {
		return string(taken.State)
	}
	return mask.InJSON(taken.State)
}

// maskEchoes masks the program's words in a run's turns. Once it has written a distraction, any later reply of that
// block may name the thing.
func (a *anonymizer) maskEchoes(p *participant) {
	prose := withoutIdentifiers
	if a.public {
		prose = func(string) string { return "" }
	}
	numbered, count := map[string]string{}, 0 // an ID is made from a name, and so is replaced
	writtenIn := map[int]bool{}               // by block
	for i := range p.Turns {
		t := &p.Turns[i]
		if writtenIn[t.Block] {
			t.Reading, t.Why, t.Target = prose(t.Reading), prose(t.Why), cmp.Or(numbered[t.Target], t.Target)
		}
		for _, id := range t.Offered {
			delete(numbered, id) // the world may have a thing of the same name
		}
		t.Written, t.Offered = slices.Clone(t.Written), slices.Clone(t.Offered)
		for n, w := range t.Written {
			count++
			numbered[w.ID], writtenIn[t.Block] = fmt.Sprintf("%s/written-%d", w.Type, count), true
			t.Written[n] = trace.Written{ID: numbered[w.ID], Type: w.Type,
				Name: prose(w.Name), Text: prose(w.Text), Success: prose(w.Success), Failure: prose(w.Failure)}
		}
		for n, id := range t.Offered {
			t.Offered[n] = cmp.Or(numbered[id], id)
		}
		if writtenIn[t.Block] {
			t.Reply = prose(t.Reply)
		}
		if len(t.Decisions) > 0 {
			t.Beliefs = a.beliefs(p, t.Beliefs)
		}
	}
}

// beliefs masks the names of beliefs as if they had been typed.
func (a *anonymizer) beliefs(p *participant, beliefs []trace.Belief) []trace.Belief {
	beliefs = slices.Clone(beliefs)
	for i := range beliefs {
		b := &beliefs[i]
		b.Name = withoutIdentifiers(b.Name)
		if a.public && !slices.Contains(p.design.AllTypes(), b.Name) {
			b.Name, _ = a.allowed[p.Version-1].Keep(b.Name)
		}
	}
	return beliefs
}
