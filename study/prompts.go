package study

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/internal/base/english"
	"github.com/waylay-study/waylay/internal/base/yamldoc"
)

const (
	freePrompt  = "Play in your own way. Look around, and try whatever interests you."
	openingLead = "Play as someone who prefers "
	shiftLead   = "Now play as someone who prefers "
)

func styleOf(t ifgame.ActionType) string {
	return fmt.Sprintf(`%s, which is %s: type "%s" and a name. Keep exploring, since new places bring new chances.`,
		english.Capital(t.Name), t.About, t.Verb)
}

// anyStyle matches what styleOf writes, and captures the type's name, description and verb.
var anyStyle = regexp.MustCompile(`^(\S+), which is (.+): type "(.+)" and a name\. ` +
	`Keep exploring, since new places bring new chances\.$`)

// WrittenPrompts returns the prompts that follow from the schedule, which a study has unless it gives its own.
func (s *Study) WrittenPrompts() (written Prompts) {
	if !s.Schedule.Shifts() {
		return Prompts{Opening: freePrompt}
	}
	for _, t := range s.Game.Types() {
		if t.Name == s.Schedule.Prefer {
			written.Opening = openingLead + styleOf(t)
		}
		if t.Name == s.Schedule.ShiftTo {
			written.Shift = shiftLead + styleOf(t)
		}
	}
	return written
}

// isWrittenPrompt reports whether a text is a prompt that WrittenPrompts gives for some schedule, in this world or in
// one with other types. A prompt in which any word has been changed is the researcher's own.
func (s *Study) isWrittenPrompt(text, lead string) bool {
	style, hasLead := strings.CutPrefix(oneLine(text), lead)
	if !hasLead {
		return lead == openingLead && style == freePrompt
	}
	parts := anyStyle.FindStringSubmatch(style)
	isSpokenOf := func(t ifgame.ActionType) bool {
		return t.Name == yamldoc.Name(parts[1]) || oneLine(t.About) == parts[2] || t.Verb == parts[3]
	}
	if parts != nil && !slices.ContainsFunc(s.Game.Types(), isSpokenOf) {
		return true
	}
	return slices.ContainsFunc(s.Game.Types(), func(t ifgame.ActionType) bool { return oneLine(styleOf(t)) == style })
}

func (s *Study) warnOfPrompts(doc *yamldoc.Doc) {
	own := s.Authored().Prompts
	if s.Schedule.Shifts() {
		s.warnOfOtherType(doc, "prompts.opening", own.Opening, s.Schedule.Prefer)
		s.warnOfOtherType(doc, "prompts.shift", own.Shift, s.Schedule.ShiftTo)
	} else if own.Shift != "" {
		doc.Warn("prompts.shift", "there is no shift, so this is never shown", "remove it, or set schedule.shift_after")
	}
}

func (s *Study) warnOfOtherType(doc *yamldoc.Doc, path, prompt, scheduled string) {
	words := " " + strings.Join(english.Words(turnedDown.ReplaceAllString(strings.ToLower(prompt), " ")), " ") + " "
	says := func(phrase string) bool {
		return strings.Contains(words, " "+strings.Join(english.Words(phrase), " ")+" ")
	}
	var asked []string
	for _, t := range s.Game.Types() {
		isEverydayVerb := strings.HasPrefix(t.Verb+" ", t.Name+" ") // as in "look around", which need not mean a type
		givesVerb := says("type " + t.Verb + " and a name")
		if says(t.Name) && !isEverydayVerb || says("prefers "+t.Name) || says("prefer "+t.Name) || givesVerb {
			asked = append(asked, t.Name)
		}
	}
	if asked != nil && !says(scheduled) && !slices.Contains(asked, scheduled) {
		doc.Warn(path, fmt.Sprintf("the prompt names %s, but the schedule has %s", english.List(asked, "and"), scheduled),
			"reword it, or empty it to have it written from the schedule")
	}
}

// turnedDown matches a clause from a word such as "avoid" on, since what it names is not being asked for.
var turnedDown = regexp.MustCompile(`\b(avoid\w*|not|no|never|don['’]t|stop|forget|enough|without|instead of|rather than|from)\b` +
	`[^.,;:!?]*?([.,;:!?]|$|\b(and|but|to)\b)`)
