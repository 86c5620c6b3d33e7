package exports

import (
	"github.com/waylay-study/waylay/internal/analysis"
	"github.com/waylay-study/waylay/study/trace"
)

// participant is a run that has been made fit to export.
type participant struct {
	trace.Run
	design   trace.Design
	exposure analysis.Exposure
	masked   int
}

func tables() []opener { return []opener{participantsTable(), turnsTable(), distancesTable()} }

const aboutParticipant = "A random pseudonym, the same in every table and every export of this study."

func participantsTable() table[*participant] {
	type r = *participant
	return table[r]{"participants.csv", "One row for each person who consented.", []column[r]{
		name("participant", aboutParticipant, func(p r) string { return p.Pseudonym }),
		name("condition", "The condition assigned on consent.", func(p r) string { return p.Condition }),
		name("status", "How far they came.", func(p r) string { return string(p.Status) }),
		integer("turns", "Turns played.", func(p r) int { return len(p.Turns) }),
		integer("version", "The version of the study that they saw throughout.", func(p r) int { return p.Version }),
		name("device", "What they consented on.", func(p r) string { return p.Device }),
		integer("rounds", "Rounds that the manager opened.", func(p r) int { return p.exposure.Rounds }),
		integer("new_type_offered", "Distractions offered of the type shifted to.", func(p r) int { return p.exposure.NewTypeOffered }),
		integer("new_type_used", "Distractions used of the type shifted to.", func(p r) int { return p.exposure.NewTypeUsed }),
		integer("counted_after_shift", "Turns after the shift that the frequency model counted.", func(p r) int { return p.exposure.CountedAfterShift }),
		integer("not_understood", "Turns that the game did not understand.", func(p r) int { return p.exposure.NotUnderstood }),
		integer("duration_ms", "Milliseconds from consent to the end, or to the last thing that they did.", func(p r) int64 { return p.DurationMS }),
		integer("masked", "Masks put in what they typed.", func(p r) int { return p.masked }),
		name("consent_sha256", "The SHA-256 of the consent text that they agreed to.", func(p r) string { return p.ConsentHash }),
	}, func(p *participant, emit func(r)) { emit(p) }}
}

type turnRow struct {
	*trace.Turn
	of *participant
}

func turnsTable() table[turnRow] {
	type r = turnRow
	return table[r]{"turns.csv", "One row for each line typed.", []column[r]{
		name("participant", aboutParticipant, func(t r) string { return t.of.Pseudonym }),
		name("condition", "The participant's condition.", func(t r) string { return t.of.Condition }),
		integer("turn", "The turn, from 1.", func(t r) int { return t.Number }),
		text("command", "The line as typed, after masking.", func(t r) string { return t.Command }),
		name("outcome", "How the line fared.", func(t r) string { return t.Outcome }),
		name("label", "The classifier's reading of the text alone, at the time.", func(t r) string { return t.Label }),
		name("action_type", "The type that the game carried out; empty for moves, looks and refusals.", func(t r) string { return t.ActionType }),
		name("counted_as", "What the frequency model counts: action_type, or else label if that is an action type. Empty when asked is true.",
			func(t r) string { return t.CountedAs }),
		name("room", "Where the player is after the turn.", func(t r) string { return t.Room }),
		names("available", "The types that were there to act on when the line was typed.", func(t r) []string { return t.AvailableTypes() }),
		names("offered", "The types of the distractions that the reply brought.", func(t r) []string { return t.OfferedTypes() }),
		name("used", "The type of the distraction used.", func(t r) string { return t.Used }),
		integer("elapsed_ms", "Milliseconds since the run began, by the server's clock.", func(t r) int64 { return t.ElapsedMS }),
		names("offered_items", "The distractions that the reply brought, as type/name.", func(t r) []string { return t.Offered }),
		name("target", "The thing acted on or examined.", func(t r) string { return t.Target }),
		boolean("success", "A distraction was used, and ended well.", func(t r) bool { return t.Success }),
		boolean("asked", "The game asked what was meant. The answer counts in this turn's stead.", func(t r) bool { return t.Asked }),
		names("aids", "The aids used on this turn.", func(t r) []string { return t.Aids }),
		text("reading", "The parser's reading, in the game's own words.", func(t r) string { return t.Reading }),
		text("rule", "The classifier's rule that gave the label.", func(t r) string { return t.Rule }),
		text("prompt", "The instruction that came with the reply, if there was a new one.", func(t r) string { return t.Prompt }),
		text("reply", "The game's reply. It never repeats what was typed.", func(t r) string { return t.Reply }),
		integer("revision", "The revision of the engine that played the turn.", func(t r) int { return t.Revision }),
	}, func(p *participant, emit func(r)) {
		for i := range p.Turns {
			emit(r{&p.Turns[i], p})
		}
	}}
}

type distanceRow struct {
	participant, window, model, reference string
	turn                                  int
	js                                    *float64
}

func distancesTable() table[distanceRow] {
	type r = distanceRow
	return table[r]{"distances.csv", "The player model's distance to each reference, after every turn of each window.", []column[r]{
		name("participant", aboutParticipant, func(d r) string { return d.participant }),
		integer("turn", "The turn after which the model is measured.", func(d r) int { return d.turn }),
		name("measured_from", "Where the model starts counting.", func(d r) string { return d.window }),
		name("model", "The player model. Each count starts at 1.", func(d r) string { return d.model }),
		name("reference", "The favourite type of the reference preference: 11/15 on it and 1/15 on each other, for five types.",
			func(d r) string { return d.reference }),
		number("js", "Jensen–Shannon distance: the square root of the divergence, in natural logarithms.", func(d r) *float64 { return d.js }),
	}, func(p *participant, emit func(r)) {
		for _, window := range analysis.Windows(p.design.Schedule) {
			for _, model := range analysis.Models() {
				for turn, distances := range model.Distances(p.design.Types, p.Turns, window) {
					for i, reference := range p.design.Types {
						emit(r{p.Pseudonym, window.Name, model.Name, reference, turn, &distances[i]})
					}
				}
			}
		}
	}}
}
