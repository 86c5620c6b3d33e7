package console

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/waylay-study/waylay/classifier"
	"github.com/waylay-study/waylay/internal/base/english"
	"github.com/waylay-study/waylay/internal/results/relabel"
	"github.com/waylay-study/waylay/internal/server/live"
	"github.com/waylay-study/waylay/internal/server/store"
)

const commandsShown = 150

// labelling is the relabelling page: a draft of the rules, which lives in the form until it is saved, and its effect.
// It knows nothing of participants or conditions, so the researcher cannot see whom a change favours.
type labelling struct {
	versions []store.Labels
	base     int // the version that the draft began from
	draft    relabel.Rules
	choices  []string
	commands []labelled // the commonest first

	overtakenBy *store.Labels // a version that was saved while the draft was being made
	overruled   relabel.Rules // its rules that the draft changes in another way
}

// labelled is a command in its normal form, under the saved labels and the draft.
type labelled struct {
	key, text     string
	before, after string
	times         int
	noAttempts    int // how many of those turns count as nothing under any label
}

func (r *request) labelling() (*labelling, map[relabel.Line]int, error) {
	if !r.plays() {
		return nil, nil, echo.ErrNotFound
	}
	l := &labelling{choices: append(r.current().Design.AllTypes(), classifier.Move, classifier.None)}
	var lines map[relabel.Line]int
	err := r.read(func(tx *store.Tx) (err error) {
		if l.versions, err = tx.Labels(r.study.ID); err == nil {
			l.base = len(l.versions) - 1
			l.draft = l.versions[l.base].Rules
			lines, err = tx.Lines(r.study.ID)
		}
		return err
	})
	return l, lines, err
}

// tally compares the draft with the newest saved version.
func (l *labelling) tally(lines map[relabel.Line]int) {
	saved := l.versions[len(l.versions)-1].Rules
	times, noAttempts := map[labelled]int{}, map[labelled]int{}
	for line, n := range lines {
		command := labelled{key: relabel.Key(line.Command), text: relabel.Normal(masked(line.Command)),
			before: saved.LabelLine(line), after: l.draft.LabelLine(line)}
		times[command] += n
		if line.NoAttempt {
			noAttempts[command] += n
		}
	}
	for command, n := range times {
		command.times, command.noAttempts = n, noAttempts[command]
		l.commands = append(l.commands, command)
	}
	slices.SortFunc(l.commands, func(a, b labelled) int {
		return cmp.Or(b.times-a.times, cmp.Compare(a.text, b.text), cmp.Compare(a.key, b.key), cmp.Compare(a.before, b.before), cmp.Compare(a.after, b.after))
	})
}

func (l *labelling) where(keep func(labelled) bool) (list []labelled, turns int) {
	for _, c := range l.commands {
		if keep(c) {
			list, turns = append(list, c), turns+c.times
		}
	}
	return list, turns
}

// textOf finds an override's command among those still on record.
func (l *labelling) textOf(key string) string {
	if i := slices.IndexFunc(l.commands, func(c labelled) bool { return c.key == key }); i >= 0 {
		return l.commands[i].text
	}
	return "(no longer on record)"
}

func (l *labelling) unsaved() bool { return !l.draft.Equal(l.versions[len(l.versions)-1].Rules) }

// changed lists the commands whose label the draft changes.
func (l *labelling) changed() (list []labelled, turns int) {
	return l.where(func(c labelled) bool { return c.before != c.after })
}

// listed are the commands that hold some words, which are read as commands are, or with no words those labelled none.
func (l *labelling) listed(find string) (list []labelled, turns int) {
	if find == "" {
		return l.where(func(c labelled) bool { return c.after == classifier.None })
	}
	words := relabel.Normal(find)
	return l.where(func(c labelled) bool { return strings.Contains(c.text, words) })
}

// draftForm is the draft as the form carries it.
type draftForm struct {
	Base  int           `json:"base"`
	Rules relabel.Rules `json:"rules"`
}

func (h *Handlers) labels(r *request) error {
	l, lines, err := r.labelling()
	if err != nil {
		return err
	}
	l.tally(lines)
	return r.show(labelsPage(r, l))
}

func (h *Handlers) relabel(r *request) error {
	l, lines, err := r.labelling()
	if err != nil {
		return err
	}
	var sent draftForm
	if json.Unmarshal([]byte(r.FormValue("draft")), &sent) != nil || sent.Base < 0 || sent.Base >= len(l.versions) {
		return echo.ErrBadRequest
	}
	l.base = sent.Base
	l.draft = relabel.Rules{Keywords: slices.Clone(sent.Rules.Keywords), Overrides: slices.Clone(sent.Rules.Overrides)}
	mistake := l.edit(r)
	// A page previews the draft that it carries, and none of what has been typed or chosen on it since.
	unseen := fromPage(r) && !l.draft.Equal(sent.Rules)
	overtaken := l.catchUp()
	l.tally(lines)
	again := func(r *request) error { return r.show(labelsPage(r, l)) }
	switch {
	case mistake != nil:
		return r.finish(mistake, "", "keyword", again)
	case r.FormValue("save") == "":
		return again(r)
	case !l.unsaved():
		return r.finishSaying("The saved labels already have these rules.", nil, r.path("/labels"), "", nil)
	case overtaken:
		return r.finish(live.Refusal("Nothing was saved yet. Check what would change now, and save again."), "", "save", again)
	case unseen:
		const edited = live.Refusal("Nothing was saved yet, because you have edited the rules since the preview. " +
			"This preview has your edit: check it, and save again.")
		return r.finish(edited, "", "save", again)
	}
	err = h.service.Curation.SaveLabels(r.account.Name, r.study.ID, l.base, l.draft)
	if errors.Is(err, live.ErrStale) { // since this request began
		return h.relabel(r)
	}
	_, turns := l.changed()
	done := fmt.Sprintf("Saved as version %d of the labels: %s changed.", l.base+1, english.Counted(turns, "turn"))
	return r.finishSaying(done, err, r.path("/labels"), "save", again)
}

// catchUp brings into the draft what others have saved since it began, and reports whether they have.
func (l *labelling) catchUp() bool {
	newest := l.versions[len(l.versions)-1]
	if l.base == newest.Number {
		return false
	}
	l.draft, l.overruled = relabel.Merge(l.versions[l.base].Rules, l.draft, newest.Rules)
	l.base, l.overtakenBy = newest.Number, &newest
	return true
}

// edit applies what the form adds to and removes from the draft.
func (l *labelling) edit(r *request) error {
	form, err := r.FormParams()
	if err != nil {
		return echo.ErrBadRequest
	}
	without := func(rules []relabel.Rule, match string) []relabel.Rule {
		return slices.DeleteFunc(rules, func(rule relabel.Rule) bool { return rule.Match == match })
	}
	l.draft.Keywords = without(l.draft.Keywords, form.Get("drop-keyword"))
	l.draft.Overrides = without(l.draft.Overrides, form.Get("drop-override"))
	for name, chosen := range form { // a command has a row for each label that its spellings got
		if key, ok := strings.CutPrefix(name, "override."); ok && cmp.Or(chosen...) != "" {
			l.draft.Overrides = append(without(l.draft.Overrides, key), relabel.Rule{Match: key, Label: cmp.Or(chosen...)})
		}
	}
	slices.SortFunc(l.draft.Overrides, func(a, b relabel.Rule) int { return cmp.Compare(a.Match, b.Match) })
	if typed := strings.TrimSpace(form.Get("keyword")); typed != "" {
		words := english.Words(typed)
		if len(words) == 0 || len(words) > 4 || !slices.ContainsFunc(words, func(w string) bool { return !english.IsFunctionWord(w) }) {
			return live.Refusal(`A keyword is one to four words, such as "whittle" or "rig up", and not only words like "the".`)
		}
		keyword := strings.Join(words, " ")
		l.draft.Keywords = append(without(l.draft.Keywords, keyword), relabel.Rule{Match: keyword, Label: form.Get("label")})
	}
	if slices.ContainsFunc(slices.Concat(l.draft.Keywords, l.draft.Overrides), func(rule relabel.Rule) bool { return !slices.Contains(l.choices, rule.Label) }) {
		return live.Refusal("A rule has a label that this study lacks. Remove it.")
	}
	return nil
}
