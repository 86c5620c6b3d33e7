package judging

import (
	"fmt"
	"slices"
	"strings"

	"github.com/waylay-study/waylay/internal/base/yamldoc"
	"github.com/waylay-study/waylay/study/trace"
)

const maxTrials = 100

// stimulusKeys are the settings that each kind of stimulus takes.
var stimulusKeys = map[string][]string{
	trace.BotStimulus:   {"stands_in_for", "seed", "count"},
	trace.RunStimulus:   {"participants", "count", "skill"},
	trace.VideoStimulus: {"sha256", "source", "skill"},
}

// Check records the mistakes of the stage at path. A run in its study has maxTurns turns that can be shown.
func (s *Settings) Check(doc *yamldoc.Doc, path string, maxTurns int) {
	oneOf(doc, path+".order", "order", s.Order, Random, Fixed)
	oneOf(doc, path+".commands", "way to show commands", s.Commands, Plain, Typed)
	switch d := s.Design(); {
	case d.Videos == d.Trials() && s.ReplayTurns > 0: // there is no text to cut
	case maxTurns < 1:
		doc.Fail(path, "bots play the first condition, whose manager would show in every replay", "put first a condition with manager: none")
	default:
		doc.RequireRange(path+".replay_turns", s.ReplayTurns, 1, maxTurns)
	}
	doc.RequireRange(path+".pace_ms", s.PaceMS, 200, 20_000)
	if len(s.Reasons) < 2 {
		doc.Fail(path+".reasons", "there is nothing to choose between", "list at least two reasons, or leave them out for the paper's")
	}
	for i, reason := range s.Reasons {
		if reason == "" || strings.ContainsAny(reason, ";\r\n") || slices.Index(s.Reasons, reason) != i {
			doc.Fail(yamldoc.Index(path+".reasons", i), fmt.Sprintf("the reason %q is empty, repeated, more than one line, or has a semicolon", reason),
				"give each reason one line of its own; the export joins them with semicolons")
		}
	}
	var ids []string
	for i := range s.Stimuli {
		at := yamldoc.Index(path+".stimuli", i)
		doc.RequireID(at+".id", s.Stimuli[i].ID, &ids)
		s.Stimuli[i].check(doc, at, s.Stimuli[:i])
	}
	if n := s.Design().Trials(); n < 1 || n > maxTrials {
		doc.Fail(path+".stimuli", fmt.Sprintf("there are %d replays", n), fmt.Sprintf("give 1 to %d, such as {id: weak, bot: novice, count: 2}", maxTrials))
	}
	s.checkMedia(doc, path+".stimuli")
}

func oneOf(doc *yamldoc.Doc, path, what, value string, known ...string) {
	if value == "" {
		doc.Fail(path, "the "+what+" is missing", "give one of "+strings.Join(known, ", "))
	} else if !slices.Contains(known, value) {
		doc.Unknown(path, what, value, known)
	}
}

func (s *Stimulus) check(doc *yamldoc.Doc, path string, earlier []Stimulus) {
	if given := slices.DeleteFunc([]string{s.Bot, s.Study, s.Video}, func(v string) bool { return v == "" }); len(given) != 1 {
		doc.Fail(path, "a stimulus needs exactly one of bot, study and video", "give one, such as bot: novice")
		return
	}
	for _, key := range []string{"stands_in_for", "seed", "count", "participants", "skill", "sha256", "source"} {
		if doc.Has(path+"."+key) && !slices.Contains(stimulusKeys[s.Kind()], key) {
			doc.Fail(path+"."+key, fmt.Sprintf("a %s stimulus has no %s", s.Kind(), key), "remove it")
		}
	}
	if doc.Has(path + ".count") {
		doc.RequireRange(path+".count", s.Count, 1, maxTrials)
	}
	switch s.Kind() {
	case trace.BotStimulus:
		oneOf(doc, path+".bot", "bot", s.Bot, trace.Skills()...)
		if s.StandsInFor != "" && s.StandsInFor != trace.Human {
			doc.Fail(path+".stands_in_for", "a bot can stand in only for a human", "write stands_in_for: human, or remove it")
		}
	case trace.RunStimulus:
		doc.RequireID(path+".study", s.Study, new([]string))
		seen := Named(earlier, s.Study)
		for i, pseudonym := range s.Participants {
			doc.RequireID(yamldoc.Index(path+".participants", i), pseudonym, &seen)
		}
		if len(s.Participants) > 0 && s.Count != 0 {
			doc.Fail(path+".count", "both a count and participants are given", "keep one")
		}
		if s.Skill != "" {
			oneOf(doc, path+".skill", "skill", s.Skill, trace.Skills()...)
		}
	case trace.VideoStimulus:
		oneOf(doc, path+".source", "source", s.Source, trace.Human, trace.AI)
		if i := slices.IndexFunc(earlier, func(e Stimulus) bool { return s.SHA256 != "" && e.SHA256 == s.SHA256 && e.Source != s.Source }); i >= 0 {
			doc.Fail(path+".source", "the stimulus "+earlier[i].ID+" has the same video, with another source", "check that each names the right file")
		}
		oneOf(doc, path+".skill", "skill", s.Skill, trace.Skills()...)
	}
}

// checkMedia refuses a mix of videos and text in which the medium gives the source away.
func (s *Settings) checkMedia(doc *yamldoc.Doc, path string) {
	type pairing struct {
		video  bool
		source string
	}
	seen, media := map[pairing]bool{}, map[bool]bool{}
	for _, st := range s.Stimuli {
		seen[pairing{st.Video != "", st.Trial(0).Source}], media[st.Video != ""] = true, true
	}
	if len(media) == 2 && len(seen) < 4 {
		doc.Fail(path, "whether a replay is a video would tell judges who played it", "give both humans and AIs as videos and as text, or use one medium")
	}
}
