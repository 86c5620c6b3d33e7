// Package relabel lets a researcher correct the classifier after the fact (Vinogradov and Harrison, section 4.2.4).
// The stored labels never change: a version of the labels is a set of rules, applied as turns are read.
package relabel

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"

	"github.com/waylay-study/waylay/internal/base/english"
	"github.com/waylay-study/waylay/internal/base/utterance"
	"github.com/waylay-study/waylay/study/trace"
)

// None is the label that keywords may replace.
const None = "none"

// Rules is one version of the labels.
type Rules struct {
	Keywords  []Rule `json:"keywords,omitempty"`  // the first that a "none" command holds gives its label
	Overrides []Rule `json:"overrides,omitempty"` // by Key; they win over keywords and the classifier
}

// Rule gives a label to what matches.
type Rule struct {
	Match string `json:"match"`
	Label string `json:"label"`
}

// Normal is a command without its case, punctuation and spacing. Commands are listed and matched in this form.
func Normal(command string) string {
	if words := english.Words(command); len(words) > 0 {
		return strings.Join(words, " ")
	}
	return strings.TrimSpace(command)
}

// Key identifies a command without holding its text, so that rules keep nothing of a participant who withdraws.
func Key(command string) string {
	sum := sha256.Sum256([]byte(Normal(command)))
	return hex.EncodeToString(sum[:12])
}

// Label returns a command's label under the rules. A keyword matches any form of its first word, and only in a
// request: "don't whittle" stays as it was. As with the classifier, only a line's first command counts.
func (r Rules) Label(command, original string) string {
	if len(r.Overrides) > 0 {
		key := Key(command)
		if i := slices.IndexFunc(r.Overrides, func(o Rule) bool { return o.Match == key }); i >= 0 {
			return r.Overrides[i].Label
		}
	}
	if original != None || len(r.Keywords) == 0 {
		return original
	}
	start, end, ok := firstCommand(command)
	if !ok {
		return original
	}
	words, length := " "+Normal(command[start:])+" ", len(Normal(command[start:end]))
	for _, k := range r.Keywords {
		first, rest, _ := strings.Cut(k.Match, " ")
		for _, form := range append(english.VerbForms(first), first) {
			if at := strings.Index(words, " "+strings.TrimSpace(form+" "+rest)+" "); at >= 0 && at < length {
				return k.Label
			}
		}
	}
	return original
}

// firstCommand returns where a line's first request lies or, if it has none, its first gesture or words to someone.
func firstCommand(command string) (start, end int, ok bool) {
	clauses := utterance.Read(command).Clauses
	for _, role := range []utterance.Role{utterance.Request, utterance.Gesture, utterance.Addressed} {
		i := slices.IndexFunc(clauses, func(c utterance.Clause) bool { return c.Role == role })
		if i < 0 {
			continue
		}
		body := clauses[i].Body
		// A keyword is a verb that nothing knows, so "and" does not always end a clause before one.
		if at := slices.IndexFunc(body, func(t english.Token) bool { return t.Word == "and" }); at > 0 {
			body = body[:at]
		}
		return clauses[i].Tokens[0].Start, body[len(body)-1].End, true
	}
	return 0, 0, false
}

// Apply relabels a run's turns, and recounts them. What the game carried out still comes first, and a line that was
// no attempt still counts as nothing. "Again" is labelled as the line that it repeats, as it was in play, unless there
// is a rule for it.
func (r Rules) Apply(turns []trace.Turn, types []string) {
	if len(r.Keywords)+len(r.Overrides) == 0 {
		return
	}
	var last *trace.Turn // that was no repeat
	for i := range turns {
		t := &turns[i]
		label := r.Label(t.Command, t.Label)
		if last == nil || last.Play != t.Play || !IsRepeat(t.Command, t.Revision) {
			last = t
		} else if label == t.Label && last.Original != "" {
			label = last.Label
		}
		if label != t.Label {
			t.Original, t.Label = t.Label, label
			t.CountedAs = t.CountsAs(label, types)
		}
	}
}

// wideRepeats is the first revision of the engine that took more than a few fixed phrases for "again".
const wideRepeats = 2

var fixedRepeats = []string{"g", "again", "do it again", "do that again", "try again", "same again", "once more",
	"one more time"}

// IsRepeat reports whether the revision of the engine that played a line took it for "again".
func IsRepeat(command string, revision int) bool {
	if revision >= wideRepeats {
		return english.IsAgain(command)
	}
	return slices.Contains(fixedRepeats, strings.TrimSuffix(strings.Join(english.Words(command), " "), " please"))
}

// Line is a command with its stored label and, if it is an "again", the same of the line that it repeats.
type Line struct {
	Command, Label, Repeats, RepeatsLabel string
	NoAttempt                             bool // it counts as nothing under any label
}

// LabelLine returns the label that Apply would give a line.
func (r Rules) LabelLine(l Line) string {
	if l.Repeats == "" {
		return r.Label(l.Command, l.Label)
	}
	turns := []trace.Turn{{Command: l.Repeats, Label: l.RepeatsLabel}, {Command: l.Command, Label: l.Label}}
	if !IsRepeat(l.Command, turns[1].Revision) {
		turns[1].Revision = wideRepeats // some revision took it for a repeat
	}
	r.Apply(turns, nil)
	return turns[1].Label
}
