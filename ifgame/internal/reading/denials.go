package reading

import (
	"github.com/waylay-study/waylay/ifgame/internal/world"
	"github.com/waylay-study/waylay/internal/base/english"
)

// denials pair the replies which say that the game has no such thing: to an attempt, and to a question.
var denials = []struct {
	handling Handling
	note     Note
}{{Making, OnMaking}, {Trading, OnTrade}}

// withoutFalseDenial keeps a world whose action type is to cook or to buy from saying that nothing is made or sold.
// That would turn players away from one type.
func (p *parser) withoutFalseDenial(cmd Command) Command {
	for _, denied := range denials {
		if cmd.Handling != denied.handling && cmd.Note != denied.note {
			continue
		}
		switch t := p.typeHandling(denied.handling); {
		case t == nil:
		case cmd.Note == denied.note:
			cmd.Action, cmd.Note, cmd.Sought = DoHelp, "", t
		default:
			cmd.Handling = ""
		}
	}
	return cmd
}

// typeHandling returns the type whose plain verb is of an everyday kind, or nil.
func (p *parser) typeHandling(h Handling) *world.ActionType {
	for _, t := range p.Types {
		if handlingOf(english.Words(t.Verb)) == h {
			return t
		}
	}
	return nil
}
