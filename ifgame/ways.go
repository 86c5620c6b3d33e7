package ifgame

import (
	"cmp"
	"slices"
)

// This file is how the parser chooses among the ways of a combined distraction.

// uses lists a combined distraction's ways, and any other thing by itself.
func (e *entity) uses() []*entity {
	if e.ways == nil {
		return []*entity{e}
	}
	return e.ways
}

// waysMeant lists the ways that a line may have asked for: all of them, if it asked for none.
func (e *entity) waysMeant(means typeSet) []*entity {
	if ways := filter(e.ways, func(way *entity) bool { return way.actionType.bit&means != 0 }); ways != nil {
		return ways
	}
	return e.ways
}

// narrow settles which way of a combined distraction a command means. If the line does not say, the game asks, since
// a guess would be counted as the player's choice.
func (p *parser) narrow(cmd Command) Command {
	e := cmd.target
	isOffer := cmd.action == doAsk && cmd.pending == doAct && len(cmd.choices) == 1 // "Do you want to …?"
	if isOffer {
		e = cmd.choices[0]
	} else if cmd.action != doAct {
		return cmd
	}
	if e.ways == nil {
		return cmd
	}
	ways := e.waysMeant(cmd.means)
	if len(ways) == 1 && !isOffer {
		cmd.target = ways[0]
		return cmd
	}
	return Command{action: doAsk, pending: doUseAs, target: e, choices: ways, means: cmd.means, corrected: cmd.corrected}
}

// meaning is the types that a verb asks for, when it is aimed at a combined distraction. Its own come first, then
// those that it loosely fits. It is empty for a verb that does not say, such as "use".
func (v *verb) meaning(e *entity) (means typeSet) {
	var loose typeSet
	for _, way := range e.ways {
		t := way.actionType
		means |= v.strong & t.bit
		if v.loose&t.bit != 0 || v.sense == senseGreet && t.Spoken {
			loose |= t.bit
		}
	}
	return cmp.Or(means, loose)
}

// meant notes on a command what its verb asks of the combined distractions that it may fall on.
func (v *verb) meant(cmd Command) Command {
	for _, e := range append([]*entity{cmd.target}, cmd.choices...) {
		if e != nil {
			cmd.means |= v.meaning(e)
		}
	}
	return cmd
}

// asSpeech notes that a command is talk, if a combined distraction may be its listener.
func (p *parser) asSpeech(cmd Command) Command {
	for _, t := range p.types {
		if t.Spoken && len(p.visitors) > 0 {
			cmd.means |= t.bit
		}
	}
	return cmd
}

// canBeSpokenTo reports whether a thing, or one of its ways, is of a spoken type.
func (e *entity) canBeSpokenTo() bool {
	return e.actionType != nil && e.actionType.Spoken || slices.ContainsFunc(e.ways, (*entity).canBeSpokenTo)
}
