package study

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/internal/base/english"
	"github.com/waylay-study/waylay/internal/base/yamldoc"
	"github.com/waylay-study/waylay/internal/stage/survey"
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

// writtenPrompt asks for a type, or for nothing in particular. It is empty for a type that the world lacks.
func writtenPrompt(game *ifgame.Game, phase int, prefer string) string {
	if prefer == "" && phase == 0 {
		return freePrompt
	}
	lead := shiftLead
	if phase == 0 {
		lead = openingLead
	}
	for _, t := range game.Types() {
		if t.Name == prefer {
			return lead + styleOf(t)
		}
	}
	return ""
}

// WrittenPrompts returns the prompts that follow from the study's own schedule, which it has unless it gives others.
func (s *Study) WrittenPrompts() Prompts {
	if !s.Schedule.Shifts() {
		return Prompts{Opening: freePrompt}
	}
	return Prompts{Opening: writtenPrompt(s.Game, 0, s.Schedule.Prefer), Shift: writtenPrompt(s.Game, 1, s.Schedule.ShiftTo)}
}

// ownPrompt is what the researcher wrote for one of a cell's phases, and where. It is empty if they wrote nothing.
// study is the study's own prompts, as authored.
func (c *Cell) ownPrompt(phase int, study Prompts) (text, path string) {
	if phase > 0 && c.Schedule.Several != nil {
		path = "schedule.shifts"
		for _, l := range c.layers {
			if l.Schedule != nil && l.Schedule.Several != nil {
				path = l.path + ".schedule.shifts"
			}
		}
		return (*c.Schedule.Several)[phase-1].Prompt, yamldoc.Index(path, phase-1) + ".prompt"
	}
	key, of := "prompts.opening", func(p Prompts) string { return p.Opening }
	if phase > 0 {
		key, of = "prompts.shift", func(p Prompts) string { return p.Shift }
	}
	for _, l := range c.layers {
		if l.Prompts != nil && of(Prompts(*l.Prompts)) != "" {
			return of(Prompts(*l.Prompts)), l.path + "." + key
		}
	}
	return of(study), key
}

// promptsFile is in Frozen.Others if a prompt was written that the protocol has no place for. It has each cell's.
const promptsFile = "prompts.json"

// writePrompts gives each cell its prompts. A stored study keeps those that it was frozen with.
func (s *Study) writePrompts(stored bool) error {
	byCell := map[string][]string{}
	if data, has := s.frozen.Others[promptsFile]; has && stored {
		if err := json.Unmarshal(data, &byCell); err != nil {
			return fmt.Errorf("read %s: %w", promptsFile, err)
		}
	}
	authored, outside := s.Authored().Prompts, false
	for _, c := range s.cells {
		inProtocol := c.Schedule.Several == nil && !slices.ContainsFunc(c.layers, layer.changesPrompts)
		if frozen := byCell[c.Name]; len(frozen) == len(c.phases) {
			c.Prompts = frozen
			continue
		}
		for phase, p := range c.phases {
			inherited := authored
			if inProtocol {
				inherited = s.Prompts
			}
			own, _ := c.ownPrompt(phase, inherited)
			c.Prompts = append(c.Prompts, cmp.Or(own, writtenPrompt(c.Game, phase, p.Prefer)))
		}
		byCell[c.Name], outside = c.Prompts, outside || !inProtocol
	}
	if stored || !outside {
		return nil
	}
	data, err := json.MarshalIndent(byCell, "", "  ")
	s.frozen.addOther(promptsFile, data)
	return err
}

// changesPrompts reports whether the layer sets anything from which prompts are written.
func (l layer) changesPrompts() bool { return l.World != nil || l.Schedule != nil }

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
	authored, asksFor := s.Authored().Prompts, map[string]string{} // by the path of each prompt that is shown
	for _, c := range s.cells {
		for phase, p := range c.phases {
			own, path := c.ownPrompt(phase, authored)
			if own == "" {
				continue
			}
			survey.WarnOfMarks(doc, path, own)
			if p.Prefer != "" {
				c.warnOfOtherType(doc, path, own, p.Prefer)
			}
			if other := asksFor[path]; other != "" && p.Prefer != "" && other != p.Prefer {
				doc.Warn(path, fmt.Sprintf("this one prompt is shown where the schedule asks for %s, and where it asks for %s", other, p.Prefer),
					"give each its own, or empty it to have them written from the schedule")
			}
			asksFor[path] = cmp.Or(asksFor[path], p.Prefer)
		}
	}
	warnIfUnseen := func(path, prompt string) {
		if _, shown := asksFor[path]; prompt == "" || shown {
			return
		}
		if s.anyCell((*Cell).shifts) {
			doc.Warn(path, "no cell shows this", "remove it; with shifts, each of those has its own prompt")
		} else {
			doc.Warn(path, "there is no shift, so this is never shown", "remove it, or set schedule.shift_after")
		}
	}
	warnIfUnseen("prompts.shift", authored.Shift)
	for _, l := range s.layers() {
		if l.Prompts != nil {
			warnIfUnseen(l.path+".prompts.shift", l.Prompts.Shift)
		}
	}
}

func (c *Cell) warnOfOtherType(doc *yamldoc.Doc, path, prompt, scheduled string) {
	words := " " + strings.Join(english.Words(turnedDown.ReplaceAllString(strings.ToLower(prompt), " ")), " ") + " "
	says := func(phrase string) bool {
		return strings.Contains(words, " "+strings.Join(english.Words(phrase), " ")+" ")
	}
	var asked []string
	for _, t := range c.Game.Types() {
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
