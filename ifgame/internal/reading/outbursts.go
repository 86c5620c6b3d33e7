package reading

import (
	"slices"

	"github.com/waylay-study/waylay/ifgame/internal/world"
	"github.com/waylay-study/waylay/internal/base/english"
	"github.com/waylay-study/waylay/internal/base/utterance"
)

// This file reads lines that only let out a feeling, or protest at what the game said.

var (
	vexation = english.Set(`ugh argh grr ffs smh bruh bro wtf wth damn dammit seriously meh sigh gah annoyed annoying frustrated
		frustrating bored boring unfair lame rigged sucks ridiculous typical`)
	mirth = english.Set(`phew lol lmao lmfao rofl haha hahaha hehe yay hooray hurrah woohoo woo nice cool awesome sweet lovely wonderful
		brilliant delightful splendid marvellous amazing beautiful funny hilarious cute charming perfect excellent neat`)
	surprise = english.Set(`omg wow whoa woah yikes eek oh ooh gosh goodness heavens jeez geez god holy crap shit hell ew eww aw aww
		huh uh ah no`)
	fright = english.Set("scared afraid frightened terrified scary terrifying nervous")
	// Words that an outburst may have besides.
	outburstFiller = english.Set("another big huge giant little real actual whole freaking fucking such quite pretty its really my close easy fun good great")
	gameSaid       = english.Set("told said say says asked promised wanted suggested")
	tellers        = english.Set("you u it game instructions they")
)

// proposeOutburst answers "ugh", "wow, a bear" and "but you told me to".
func (p *parser) proposeOutburst() {
	words := wordsOf(p.tokens)
	if len(p.clauses) == 0 || p.line.Topic == utterance.Leaving || p.line.Has(utterance.Quoted) || len(p.Conversation.Choices) > 0 {
		return
	}
	if p.protests(words) {
		cmd, ok := p.aboutPlay(words)
		if !ok {
			cmd = explain(OnComplaint)
		}
		cmd.NoAttempt = true
		p.propose(nil, cmd, stated, specific, mentioned)
		return
	}
	isFeeling := func(w string) bool { return vexation[w] || mirth[w] || surprise[w] && w != "no" || fright[w] }
	if !slices.ContainsFunc(words, isFeeling) {
		return
	}
	rest := filter(words, func(w string) bool { return !isFeeling(w) && !english.IsFunctionWord(w) && !outburstFiller[w] })
	named := p.match(rest, p.Listed, world.ByAlias)
	switch {
	case len(named) == 1 && !p.listens(named[0]) && every(rest, func(w string) bool { return named[0].Words[w] >= world.ByAlias }) &&
		!p.line.Declines && !mentions(words, courtesies):
		cmd := explain(OnRemark)
		cmd.Target = named[0]
		p.propose(nil, cmd, apt, mentioned)
	case len(rest) > 0:
	case mentions(words, fright):
		p.propose(nil, explain(OnFear), apt)
	case mentions(words, vexation):
		p.propose(nil, explain(OnComplaint), apt)
	case mentions(words, mirth) && !mentions(words, negations):
		p.propose(nil, explain(OnMirth), apt)
	}
}

// protests recognises "you told me to make things" where nobody in the story has spoken, and no order follows.
func (p *parser) protests(words []string) bool {
	at := slices.IndexFunc(words, func(w string) bool { return gameSaid[w] })
	if at < 1 || !tellers[words[at-1]] || p.Conversation.Partner != "" || len(p.called()) > 0 {
		return false
	}
	isAskedOf := at > 1 && inverting[words[at-2]] // "what did you say?"
	last := &p.clauses[len(p.clauses)-1]
	return !isAskedOf && (mentions(wordsOf(last.Tokens), gameSaid) || last.Role != utterance.Request || !p.orders(last))
}
