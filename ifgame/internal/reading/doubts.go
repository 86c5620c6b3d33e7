package reading

import (
	"slices"
	"strings"

	"github.com/waylay-study/waylay/ifgame/internal/world"
	"github.com/waylay-study/waylay/internal/base/english"
)

// This file recognises a deed that may be meant, but that the words do not show the player choosing now. The game asks
// first, since a wrong act would be counted.

var (
	discussions = []string{" is it ok to ", " is it okay to ", " is it alright to ", " am i allowed to ", " is it allowed to ",
		" must i ", " you can ", " you could ", " you may ", " you might ", " one can ", " one could ", " it says ", " it said ",
		" game says ", " game said "}
	failures = []string{" nothing happen", " did nothing", " does nothing", " didnt work", " doesnt work", " not work",
		" didnt do ", " doesnt do ", " no effect", " it failed"}
	// Before the verb, these put the deed in the past.
	triedOnce = english.Set("tried attempted failed")
	// One who does these "on" a thing has had an accident.
	mishaps = english.VerbSet("slip slide skid trip")
	// Subjects that no ending shows to be plural.
	crowds = english.Set("people folk men women children sheep cattle everyone everybody someone somebody nobody")
	// These end in "s" and are no subject.
	notSubjects = english.Set("lets yes thanks pls oops anyways perhaps its guess sounds looks seems this bless guys always")
)

// inDoubt reports whether a winning act or taking is to be offered, and not carried out.
func (p *parser) inDoubt(c *candidate) bool {
	if c.Action != DoAct && c.Action != DoTake || c.isTalk() || len(p.tokens) < 3 || c.weight() >= certain.weight {
		return false
	}
	from := c.from
	if from == nil {
		if len(p.clauses) != 1 {
			return false
		}
		from = &p.clauses[0]
	}
	if len(p.clauses) == 1 && len(p.tokens) < 4 && slices.Contains(c.evidence, asVerb) {
		return false // most orders
	}
	words := wordsOf(from.Tokens)
	lead := words[:max(0, slices.Index(words, from.words[0]))]
	isGuess := slices.Contains(c.evidence, reordered) || slices.Contains(c.evidence, labelled) || c.from == nil
	switch {
	case mentions(lead, triedOnce), triedOnce[from.words[0]]:
		return true
	case mishaps[from.words[0]] && len(from.words) > 2 && from.words[1] == "on":
		return !c.Target.Portable // a ring may be slipped on
	case isGuess && len(lead) == 0 && p.hasOtherSubject(words, c.Target):
		return true
	}
	return len(p.tokens) > 3 && p.isDiscussed(from, words)
}

// isDiscussed reports whether a clause asks if a deed is right, says that anyone can do it, or tells how it failed.
func (p *parser) isDiscussed(c *clause, words []string) bool {
	text := " " + strings.Join(words, " ") + " "
	if slices.ContainsFunc(discussions, func(s string) bool { return strings.HasPrefix(text, s) }) {
		return true
	}
	if next := c.index + 1; next < len(p.clauses) {
		text += strings.Join(wordsOf(p.clauses[next].Tokens), " ")
	}
	return !slices.Contains(words, "if") && !slices.Contains(words, "again") &&
		slices.ContainsFunc(failures, func(s string) bool { return strings.Contains(text, s) })
}

// hasOtherSubject recognises "sheep make wool" and "my father hunts wolves", but not "wolf attack" or "wool take it".
func (p *parser) hasOtherSubject(words []string, target *world.Entity) bool {
	if mentions(words, speakers) || mentions(words, objectPronouns) {
		return false
	}
	subject, rest := words[0], words[1:]
	isDetermined := Articles[subject] && len(rest) > 1
	if isDetermined {
		subject, rest = rest[0], rest[1:]
	}
	at := slices.IndexFunc(rest, func(w string) bool { return p.verbs.phrases[w] != nil && !p.namesSomething(w) })
	if at < 0 || mentions(rest[:at], freshStarts) || p.verbs.phrases[subject] != nil && !p.isNoun(subject) && !crowds[subject] {
		return false
	}
	if usages := p.verbs.match(rest[at:]); len(usages) > 0 && rest[at] == usages[0].firstWord()+"s" {
		return true // "the wolf attacks"
	}
	isPlural := len(subject) > 3 && strings.HasSuffix(subject, "s") && !strings.HasSuffix(subject, "ss") && !notSubjects[subject]
	isObject := target.Words[subject] >= world.ByAlias && (at == len(rest)-1 || !isPlural || at > 0)
	return !isObject && (isPlural || crowds[subject] || isDetermined && at == 0)
}

// askFirst turns an act or a taking into the question whether it is wanted.
func askFirst(cmd Command) Command {
	return Command{Action: DoAsk, Pending: cmd.Action, Choices: []*world.Entity{cmd.Target}, Target: cmd.Target,
		Means: cmd.Means, NoAttempt: true}
}
