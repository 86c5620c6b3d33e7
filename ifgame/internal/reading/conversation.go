package reading

import (
	"slices"

	"github.com/waylay-study/waylay/ifgame/internal/world"
)

// lingers is how many other lines may come between a question, the game's or a person's, and its answer.
const lingers = 2

// Conversation is what the parser remembers between lines.
type Conversation struct {
	LastLine string `json:"last_line,omitempty"` // for "again" and "oops"
	Misses   int    `json:"misses,omitempty"`    // failed lines in a row

	Focus    string        `json:"focus,omitempty"`    // the thing just named, for "it" and "him"
	Opponent string        `json:"opponent,omitempty"` // the last thing here that was acted on, other than by talk
	Did      Action        `json:"did,omitempty"`      // the last line's action, for "and the goblet"
	DidAs    world.TypeSet `json:"did_as,omitempty"`   // and its type

	Choices []string      `json:"choices,omitempty"` // of the game's open question
	Pending string        `json:"pending,omitempty"` // what to do with the answer
	Means   world.TypeSet `json:"means,omitempty"`   // what the line that drew it asked of a combined distraction
	Drew    string        `json:"drew,omitempty"`    // that line, once it is no longer the last
	Since   int           `json:"since,omitempty"`   // lines that have left the question open

	Suggested string `json:"suggested,omitempty"` // the one command that the last reply suggested

	Partner string `json:"partner,omitempty"` // who was last spoken to here
	Lull    int    `json:"lull,omitempty"`    // lines since then
	Topic   string `json:"topic,omitempty"`   // what they spoke of, in the world's words
	Absent  string `json:"absent,omitempty"`  // the person or place that they last spoke of, for "where is he?"
	Told    int    `json:"told,omitempty"`    // the number of the fact that they last told, from 1

	Heard string `json:"heard,omitempty"` // the last thing that a person of the story said, for "say that again"

	Ended     string `json:"ended,omitempty"`      // the distraction last used here, by name, for "did it work?"
	EndedWell bool   `json:"ended_well,omitempty"` // and whether that was a success

	Heading  string `json:"heading,omitempty"`  // the far room that the player is walking to
	There    string `json:"there,omitempty"`    // the room that a reply last spoke of
	Directed bool   `json:"directed,omitempty"` // the last reply said how to reach it
}

// Note records a command that is about to be carried out. It leaves the focus to the caller.
func (c *Conversation) Note(cmd *Command) {
	isChoice := cmd.Target != nil && slices.Contains(c.Choices, cmd.Target.ID)
	isOverdue := c.Since >= lingers || Action(c.Pending) == DoUseAs && cmd.Action == DoAct
	if len(c.Choices) == 0 || isOverdue || cmd.Said != "" || cmd.Action == DoAsk || isChoice && cmd.Action != DoExamine {
		c.closeQuestion()
	} else {
		c.Drew = c.drew()
		c.Since++
	}
	c.LastLine, c.Did, c.DidAs = cmd.Line, cmd.Action, 0
	c.Suggested, c.Directed = "", false
	if cmd.Said != "" && cmd.Action == DoAct && !cmd.isTalk() {
		c.LastLine = cmd.Spelt() // "again" repeats the act, and not the "yes"
	}
	if c.Partner != "" {
		c.Lull++
	}
	if cmd.Action == DoAct && cmd.Target.Type != nil {
		c.DidAs = cmd.Target.Type.Bit
		if !cmd.Target.Type.Spoken {
			c.Opponent = cmd.Target.ID
		}
	}
}

// TalkTo records that someone is spoken to.
func (c *Conversation) TalkTo(id string) {
	if c.Partner != id {
		c.Partner, c.Topic, c.Absent, c.Told = id, "", "", 0
	}
	c.Lull = 0
}

// LeaveRoom forgets what only made sense in the room that the player leaves.
func (c *Conversation) LeaveRoom() {
	c.closeQuestion()
	c.TalkTo("")
	c.Focus, c.Opponent = "", ""
	c.Ended, c.EndedWell = "", false
}

func (c *Conversation) closeQuestion() {
	c.Choices, c.Pending, c.Means, c.Drew, c.Since = nil, "", 0, "", 0
}

// drew is the line that drew the open question.
func (c *Conversation) drew() string {
	if c.Since == 0 {
		return c.LastLine
	}
	return c.Drew
}

func (p *parser) listedAs(id string) *world.Entity {
	if i := slices.IndexFunc(p.Listed, func(e *world.Entity) bool { return e.ID == id }); i >= 0 {
		return p.Listed[i]
	}
	return nil
}

// partner returns whom the player is in conversation with, or nil.
func (p *parser) partner() *world.Entity {
	if p.Conversation.Lull > lingers {
		return nil
	}
	return p.listedAs(p.Conversation.Partner)
}

// opponent returns what the player is up against, or nil: what they last set about here, or what bars the way.
func (p *parser) opponent() *world.Entity {
	if e := p.listedAs(p.Conversation.Opponent); e != nil {
		return e
	}
	if i := slices.IndexFunc(p.Listed, func(e *world.Entity) bool { return e.Guards }); i >= 0 {
		return p.Listed[i]
	}
	return nil
}

// referent returns what a pronoun stands for, or nil. That is the thing just named, unless the verb does not suit it
// and does suit the opponent or the person last spoken to: "take the bell", then "stab it".
func (p *parser) referent(word string, suits func(*world.Entity) bool) *world.Entity {
	isFocus := p.Focus != nil && p.refersBack(word)
	if isFocus && (suits(p.Focus) || p.Focus.ID == p.Conversation.Opponent) {
		return p.Focus
	}
	if e := p.opponent(); e != nil && suits(e) && (word == "it" || pronouns[word] && (!e.IsPerson() || e.Words[word] > 0)) {
		isRival := func(other *world.Entity) bool { return other != e && other.Words[word] > 0 }
		if word == "it" || !slices.ContainsFunc(p.Listed, isRival) {
			return e
		}
	}
	if isFocus {
		return p.Focus
	}
	if e := p.listedAs(p.Conversation.Partner); e != nil && pronouns[word] && e.Words[word] > 0 && suits(e) {
		return e
	}
	return nil
}
