package exports

import (
	"github.com/waylay-study/waylay/internal/results/analysis"
	"github.com/waylay-study/waylay/study/trace"
)

func judgementsTable(s trace.Study, public bool) table {
	type r = owned[analysis.Judgement]
	sources := []value{{trace.Human, "A person."}, {trace.AI, "A program."}}
	return newTable("judgements.csv", "One row for each replay that someone judged. Its answers are in answers.csv too.", []string{"participant", "trial"}, []column[r]{
		pseudonym(r.owner),
		name("condition", "The judge's condition.", func(j r) string { return j.of.Condition }, across(s, conditionValues)...),
		integer("trial", "The replay's number on the judge's list, from 1. One is skipped if its player withdrew first.", func(j r) int { return j.item.Number }),
		integer("position", "Its place among those that they judged, from 1. The first trial is position 1.", func(j r) int { return j.item.Position }),
		name("stimulus", "The stimulus's ID in the protocol; for a bot or a stored run, with an ending that tells its replays apart.",
			func(j r) string { return j.item.Stimulus }),
		name("kind", "What was shown.", func(j r) string { return j.item.Kind }, value{trace.BotStimulus, "A bot's run, as text."},
			value{trace.RunStimulus, "A run that another study stored, as text."}, value{trace.VideoStimulus, "A video that the researchers supplied."}),
		name("source", "The right answer: who played it, or whom a stand-in stood in for.", func(j r) string { return j.item.Source }, sources...),
		name("skill", "The player's skill. For a stored run with none declared, it is graded by the share of turns that reached a new room or did a new action.",
			func(j r) string { return j.item.Skill }, value{trace.Novice, "Declared, or under a half."},
			value{trace.Intermediate, "Declared, or from a half."}, value{trace.Expert, "Declared, or from four fifths."}),
		boolean("stand_in", "SIMULATED: the source is given as human, but a bot played it.", func(j r) bool { return j.item.StandIn }),
		boolean("simulated", "The judge was a program, or the replay a stand-in, so the row is no evidence about people.",
			func(j r) bool { return s.Simulated || j.item.StandIn }),
		name("player", "A stored run's pseudonym in its own study. Empty once that person has withdrawn, and in a public export.",
			func(j r) string { return j.item.Player }).only(func(r) bool { return !public }),
		name("verdict", "Who the judge said was playing.", func(j r) string { return j.item.Verdict }, append(sources, value{trace.DontKnow, "They did not know."})...),
		boolean("hit", "The verdict is the source. It is false for a don't-know.", func(j r) bool { return j.item.Hit() }),
		names("reasons", "The reasons ticked.", func(j r) (cells []string) {
			for _, reason := range j.item.Reasons {
				cells = append(cells, answerCell(reason))
			}
			return cells
		}),
		text("own_reason", "Their reason in their own words, after masking. Empty in a public export.", func(j r) string { return j.item.OwnReason }),
		integer("elapsed_ms", "Milliseconds from their previous form to this verdict, by the server's clock. It includes watching, and any break.",
			func(j r) int64 { return j.item.ElapsedMS }),
	}, each(func(p *participant) []analysis.Judgement { return analysis.Judgements(&p.Run) }))
}
