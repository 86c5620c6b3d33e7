package study

import (
	"reflect"

	"github.com/waylay-study/waylay/study/trace"
)

// Design is what analysis and exports need to know of the study.
func (s *Study) Design() trace.Design {
	d := trace.Design{Title: s.Title, World: s.Game.Title(), Rooms: len(s.Game.Rooms()), Types: s.types, Schedule: s.Schedule,
		SuccessRate: s.Distractions.SuccessRate, Offers: s.Distractions.Offers, Exclusions: s.Exclusions, IdleMinutes: s.IdleMinutes,
		AsksToShare: s.Consent.PublicSharing != "", KeepIDsDays: s.Prolific.KeepIDsDays}
	for _, c := range s.Conditions {
		d.Conditions = append(d.Conditions, trace.Condition{Name: c.Name, Weight: c.Weight, Manager: c.Manager.String()})
	}
	for _, stage := range s.Stages {
		d.Stages = append(d.Stages, stage.Name())
		d.Items = append(d.Items, stage.Describe(stage.ID)...)
	}
	for field, on := range reflect.ValueOf(s.Aids).Fields() {
		if on.Bool() {
			d.Aids = append(d.Aids, field.Tag.Get("yaml"))
		}
	}
	s.describePlot(&d)
	s.describeJudging(&d)
	return d
}

// Vocabulary lists the words that the study's world and lexicon know.
func (s *Study) Vocabulary() []string { return append(s.Game.Vocabulary(), s.lexicon.Vocabulary()...) }
