package reading

import (
	"slices"
	"strconv"

	"github.com/waylay-study/waylay/ifgame/internal/world"
	"github.com/waylay-study/waylay/internal/base/english"
	"github.com/waylay-study/waylay/internal/base/utterance"
)

// answer reads a line as the reply to the game's question, if there was one and the line is no fresh command.
func (p *parser) answer(tokens []english.Token) (Command, bool) {
	asked := p.Conversation
	if len(asked.Choices) == 0 {
		return Command{}, false
	}
	choices := filter(p.scope, func(e *world.Entity) bool { return slices.Contains(asked.Choices, e.ID) })
	isWay := Action(asked.Pending) == DoUseAs && len(choices) == 1
	if isWay {
		choices = waysMeant(choices[0], asked.Means)
	}
	body, role := utterance.Unframe(p.respell(tokens))
	words := wordsOf(body)
	if len(words) == 0 || len(choices) == 0 || role != utterance.Request || mentions(words, negations) {
		return Command{}, false
	}
	var found []*world.Entity
	n, numbered := ordinal(words, len(choices))
	switch {
	case asked.Since > 0 && !numbered && (asked.Did == DoAct || !agreement[words[0]] && !denial[words[0]]):
		found = p.lateAnswer(words, choices, isWay)
	case denial[words[0]] && len(words) <= 2 && !p.startsCommand(words[1:]):
		return Command{Action: DoAcknowledge, Said: asked.drew()}, true
	case agreement[words[0]] && len(phrases(words[1:])) == 0, agreement[words[0]] && isVague(phrases(words[1:])[0].words):
		found = choices
	case numbered:
		found = choices[n : n+1]
	case len(words) == 1 && words[0] == "one":
		found = choices[:1]
	case isWay: // a name tells no way from another, and a verb is a command of its own
	case !p.startsCommand(words) && !denial[words[0]], len(p.match(words[:1], choices, world.ByName)) > 0:
		found = p.match(words, choices, world.ByClass)
	}
	if len(found) == 0 {
		return Command{}, false
	}
	cmd := p.choose(Action(asked.Pending), found, nil)
	cmd.Means, cmd.Said = asked.Means, asked.drew()
	if isWay && len(found) == 1 {
		cmd.Action = DoAct
	}
	if cmd.Action == DoAct && cmd.Target.Answers { // the subject or item was in the line that drew the question
		cmd.Words = english.Words(cmd.Said)
		if held := p.match(cmd.Words, p.Held, world.ByAlias); len(held) == 1 {
			cmd.Item, cmd.Showing = held[0], mentions(cmd.Words, showingVerbs)
		}
	}
	cmd.Corrected, cmd.Inferred = p.fixed, true
	return cmd, true
}

// lateAnswer reads a bare name that comes after other lines. It does not confirm an act other than talk, since the
// player may by now only want a look.
func (p *parser) lateAnswer(words []string, choices []*world.Entity, isWay bool) []*world.Entity {
	if isWay || len(choices) == 1 && !choices[0].CanBeSpokenTo() {
		return nil
	}
	return p.match(words, filter(choices, func(e *world.Entity) bool {
		return every(words, func(word string) bool { return Articles[word] || word == "to" || e.Words[word] >= world.ByClass })
	}), world.ByClass)
}

var (
	ordinals = map[string]int{"first": 1, "1st": 1, "former": 1, "second": 2, "2nd": 2, "two": 2, "third": 3, "3rd": 3,
		"three": 3, "fourth": 4, "4th": 4, "four": 4, "fifth": 5, "5th": 5, "five": 5}
	ordinalFiller = english.Set("the number option please")
)

// ordinal reads "2", "second one" or "the last" as an index into n choices.
func ordinal(words []string, n int) (int, bool) {
	for len(words) > 0 && ordinalFiller[words[0]] {
		words = words[1:]
	}
	if len(words) == 0 || !every(words[1:], func(w string) bool { return vagueWords[w] || ordinalFiller[w] }) {
		return 0, false
	}
	position := ordinals[words[0]]
	switch first := words[0]; {
	case first == "last" || first == "latter":
		position = n
	case position == 0 && first[0] <= '9':
		position, _ = strconv.Atoi(first) // what is no number is no position
	}
	return position - 1, position >= 1 && position <= n
}
