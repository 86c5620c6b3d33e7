package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/waylay-study/waylay/internal/base/english"
	"github.com/waylay-study/waylay/internal/results/analysis"
	"github.com/waylay-study/waylay/study/trace"
)

// methods describes each version that someone saw, or else the newest. Versions that read the same share a paragraph.
func methods(d *Data) Section {
	seen := map[int]bool{len(d.Study.Versions): size(d.All) == 0}
	for _, g := range d.All {
		for _, run := range g.Runs {
			seen[run.Version] = true
		}
	}
	var paragraphs []string
	versions := map[string][]int{}
	for i, design := range d.Study.Versions {
		if text := procedure(design, d.Study.Simulated); seen[i+1] {
			if versions[text] = append(versions[text], i+1); !slices.Contains(paragraphs, text) {
				paragraphs = append(paragraphs, text)
			}
		}
	}
	for i, text := range paragraphs {
		if len(d.Study.Versions) > 1 {
			paragraphs[i] = analysis.Group{Versions: versions[text]}.VersionList() + ": " + text
		}
	}
	return Section{ID: "methods", Title: "Methods", Prose: append(paragraphs, d.analysisParagraph())}
}

func procedure(d trace.Design, simulated bool) string {
	var text strings.Builder
	say := func(format string, values ...any) { fmt.Fprintf(&text, format+" ", values...) }
	who, s := "Participants", d.Schedule
	if simulated {
		who = "Simulated players (programs, not people)"
	}
	if d.NoPlay {
		say("%s The stages were %s.", judgingProcedure(d, who), list(d.Stages))
		return text.String() + exclusionSentence(d)
	}
	length := english.Counted(s.Turns, "turn")
	if !s.Shifts() {
		length = "up to " + length + " a game"
	}
	say("%s played “%s”, a text adventure of %s with %s (%s), for %s; every line typed was a turn.",
		who, d.World, english.Counted(d.Rooms, "room"), english.Counted(len(d.Types), "action type"), list(d.Types), length)
	say("The stages were %s.", list(d.Stages))
	if s.Shifts() {
		say("They were asked to prefer %s and, after turn %d, to switch to %s.", s.Prefer, s.ShiftAfter, s.ShiftTo)
	} else {
		say("They played %s; reaching an ending ended a game early.", english.Counted(max(s.Plays, 1), "game"))
	}
	var conditions, weights []string
	for _, c := range d.Conditions {
		manager := "manager: " + c.Manager
		if c.Manager == "none" {
			manager = "no manager"
		}
		conditions, weights = append(conditions, c.Name+" ["+manager+"]"), append(weights, fmt.Sprint(c.Weight))
	}
	if len(conditions) == 1 {
		say("There was one condition, %s.", conditions[0])
	} else {
		say("On consenting, each was assigned by permuted blocks, aimed at usable completions in the ratio %s, to one of %s.", strings.Join(weights, ":"), list(conditions))
	}
	if s.Shifts() && slices.ContainsFunc(d.Conditions, func(c trace.Condition) bool { return c.Manager != "none" }) {
		from := fmt.Sprintf("From turn %d", s.ManagerFrom())
		if s.Detect != nil {
			say("Until a shift was detected, conditions with a manager probed for one with an average of %g distractions at each chance to offer.", s.Detect.Probes)
			from = "From the turn of detection"
		}
		offer := "put distractions in each room entered"
		if d.Offers == "turn" {
			offer = "offer distractions with every reply, for one turn"
		}
		say("%s a manager could %s; one that was used ended well with probability %g.", from, offer, d.SuccessRate)
	}
	if len(d.Aids) > 0 {
		say("The aids on offer were %s.", strings.ReplaceAll(list(d.Aids), "_", " "))
	}
	say("%s %s", exclusionSentence(d), judgingProcedure(d, who))
	return strings.TrimSpace(text.String())
}

func exclusionSentence(d trace.Design) string {
	if rules := exclusionRules(d); len(rules) > 0 {
		return "The study declared that a run would be excluded for any of these: " + strings.Join(rules, "; ") + "."
	}
	return "The study declared no exclusion rules."
}

// exclusionRules words the rules that can exclude someone. That on attention is set by default, even with no checks.
func exclusionRules(d trace.Design) (rules []string) {
	e, checks := d.Exclusions, 0
	for _, item := range d.Items {
		if item.Attention {
			checks++
		}
	}
	if e.FailedAttention > 0 && checks >= e.FailedAttention {
		rules = append(rules, "failing at least "+english.Counted(e.FailedAttention, "attention check"))
	}
	if e.MinSeconds > 0 {
		rules = append(rules, "finishing in under "+english.Counted(e.MinSeconds, "second"))
	}
	if e.MinUnderstood > 0 {
		rules = append(rules, "giving fewer than "+english.Counted(e.MinUnderstood, "understood command")+", other than moves, before the shift")
	}
	return rules
}

// flowSentences lead from those who consented to those who are usable, with the counts of the section on attrition.
func (d *Data) flowSentences() string {
	count := func(is func(*trace.Run) bool) (n int) {
		for _, g := range d.All {
			n += g.Count(is)
		}
		return n
	}
	completed, usable := count((*trace.Run).Finished), count((*trace.Run).Usable)
	withdrew := count(func(r *trace.Run) bool { return r.WithdrewAfterCompleting })
	text := fmt.Sprintf("Of %d who consented, %d completed the study", size(d.All), completed)
	if withdrew == 0 {
		text += fmt.Sprintf(", and exclusions took out %d of those. ", completed-usable)
	} else {
		text += fmt.Sprintf("; %d of those then withdrew, and exclusions took out %d of the rest. ", withdrew, completed-withdrew-usable)
	}
	// A study does not declare these rules, so the paragraph on its procedure lacks them.
	var grounds []string
	for _, ground := range []struct{ rule, who string }{
		{trace.ExcludedOnProlific, "who returned their submission or revoked their consent on Prolific"},
		{trace.ExcludedRejected, "whose submission was rejected on Prolific"},
		{trace.ExcludedImpostor, "who took part under someone else’s Prolific ID"},
		{trace.ExcludedByHand, "whom a researcher excluded by hand"},
	} {
		if n := count(func(r *trace.Run) bool { return r.Status == trace.Completed && r.ExcludedBy(ground.rule) }); n > 0 {
			grounds = append(grounds, fmt.Sprintf("%d %s", n, ground.who))
		}
	}
	if len(grounds) > 0 {
		text += "The excluded include " + list(grounds) + ". "
	}
	return text
}

func (d *Data) analysisParagraph() string {
	var models []string
	for _, m := range d.Models {
		models = append(models, m.Name)
	}
	n := len(d.Study.Current().Types)
	who := ""
	if size(d.All) > 0 {
		who = d.flowSentences() + fmt.Sprintf("The analysis is of %s: %s. ", d.Sample.About, list(byGroup(d.Groups, withSize)))
	}
	if d.Study.Judges() {
		who += judgingAnalysis() + " "
	}
	if !d.Study.Plays() {
		return strings.TrimSpace(who)
	}
	if !slices.ContainsFunc(d.Study.Versions, analysis.Shifts) {
		return who + "Intervals are at 95%, and each section says how it makes them."
	}
	return who + fmt.Sprintf("Commands were classified by keyword, with %s. After each turn, the player model (%s) was compared with one reference for each action type, "+
		"which gives that type 11/%d and each other 1/%d, by the Jensen–Shannon distance (the square root of the divergence, in natural logarithms). "+
		"Intervals are at 95%%. Those for means, differences of means and uptake are percentile intervals from %d seeded bootstrap resamples of participants within conditions; "+
		"those for shares of participants are Wilson’s; and those for Hedges’ g use its normal approximation.",
		LabelsName(d.Study.Labels), list(models), n+10, n+10, analysis.Resamples)
}
