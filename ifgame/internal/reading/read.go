// Package reading works out what a typed line means in one room and conversation. It changes nothing.
//
// Package utterance divides the line into clauses. Each proposer then lists what the line, or a clause of it, could
// mean, with the evidence for that. The evidence is weighed by one table, and a clear winner becomes the Command.
package reading

import (
	"github.com/waylay-study/waylay/ifgame/internal/world"
	"github.com/waylay-study/waylay/internal/base/english"
	"github.com/waylay-study/waylay/internal/base/utterance"
)

// lineProposers each look once at the whole line. Of candidates that weigh the same, the first proposed wins.
var lineProposers = []func(*parser){
	(*parser).proposeNote,
	(*parser).proposeAnswer,
	(*parser).proposeSameAgain,
	(*parser).proposeTalk,
	(*parser).proposeChain,
}

// clauseProposers each look at every clause, whatever its role.
var clauseProposers = []func(*parser, *clause){
	(*parser).proposeSeeking,
	(*parser).proposeKeepsake,
	(*parser).proposePlace,
}

// parser reads one line.
type parser struct {
	*Vocabulary
	Scene
	visitors []*world.Entity   // the listed things that are combined or written
	scope    []*world.Entity   // all that can be named here
	intent   *world.ActionType // the classifier's reading, for verbs that the world lacks
	remark   []string          // the words of the clause before: they may say where "there" is
	fixed    bool              // a spelling was corrected in the clause being read

	text       string
	tokens     []english.Token
	line       utterance.Line
	clauses    []clause
	candidates []candidate
}

// clause is a part of the line.
type clause struct {
	utterance.Clause
	index int
	words []string // of its Body
}

func (v *Vocabulary) newParser(scene Scene, intent *world.ActionType) *parser {
	return &parser{Vocabulary: v, Scene: scene, intent: intent, scope: v.Scope(scene),
		visitors: filter(scene.Listed, func(e *world.Entity) bool { return e.Visiting })}
}

// Read returns what a line means. intent is the action type that a classifier sees in it, or nil.
func (v *Vocabulary) Read(scene Scene, text string, intent *world.ActionType) Command {
	p := v.newParser(scene, intent)
	p.text, p.tokens = text, p.joinCompounds(english.Tokens(text))
	p.line = utterance.ReadTokens(text, p.respell(p.tokens), nil)
	for i, c := range p.line.Clauses {
		p.clauses = append(p.clauses, clause{Clause: c, index: i, words: c.Words()})
	}
	for _, propose := range lineProposers {
		propose(p)
	}
	for i := range p.clauses {
		for _, propose := range clauseProposers {
			propose(p, &p.clauses[i])
		}
	}
	cmd := p.particularise(p.narrow(p.decide()))
	cmd.Line = text
	return cmd
}

func (p *parser) proposeAnswer() {
	if cmd, ok := p.answer(p.tokens); ok {
		p.propose(nil, cmd, certain)
	}
}
