package reading

import (
	"slices"
	"strings"

	"github.com/waylay-study/waylay/ifgame/internal/world"
	"github.com/waylay-study/waylay/internal/base/english"
	"github.com/waylay-study/waylay/internal/base/utterance"
)

var (
	aboutSelf      = english.Set("i me my we our im")
	aboutCarrying  = english.Set("carrying holding inventory bag pockets items score xp collected gathered stolen")
	aboutGoal      = english.Set("quest quests goal objective mission task next now supposed meant point should aim win")
	aboutExits     = english.Set("go map")
	aboutWays      = english.Set("exits exit way ways directions direction")
	aboutNeeds     = english.Set("need needs want wants ok okay alright")
	upon           = english.Set("on in inside under behind written")
	surveyOpeners  = english.Set("anything anyone anybody")
	aboutRoom      = english.Set("here around see room place nearby anyone anything")
	aboutTrouble   = english.Set("wrong happened happening matter up news trouble problem worried upset sad crying bothering troubling")
	questionFiller = english.Set("find located get way")
)

// Questions that are only ever put to a person.
var pleasantries = map[string]bool{"hows it going": true, "how it going": true, "how are things": true, "hows things": true,
	"hows business": true, "how business": true, "is everything ok": true, "is everything okay": true, "is everything alright": true}

func isSurroundings(word string) bool { return surroundings[word] }

// isSurvey recognises "anything here?", a question without its verb.
func isSurvey(words []string) bool {
	return len(words) > 1 && surveyOpeners[words[0]] && (words[len(words)-1] == "here" || words[len(words)-1] == "around")
}

// question answers with the room, the goal or the help text. It never does the action that the question mentions.
func (p *parser) question(words []string) Command {
	subject := filter(words[1:], func(w string) bool { return !english.IsFunctionWord(w) && !questionFiller[w] })
	where := words[0] == "where" || words[0] == "wheres" || words[0] == "how" && slices.Contains(words, "get") || slices.Contains(words, "way")
	here := p.match(subject, p.scope, world.ByAlias)
	asksDegree := len(here) > 0 && !english.IsFunctionWord(words[1]) // "how big is the boar"
	switch {
	case pleasantries[strings.Join(words, " ")] && p.asksListener(words):
		return p.speak(words)
	case where && p.namesDeparted(subject):
		return Command{Action: DoRefuse, Target: p.Focus}
	case where && len(subject) > 0 && (len(here) == 0 || !here[0].IsListed()) && p.elsewhere(subject) != nil:
		return Command{Action: DoLocate, Target: p.elsewhere(subject)}
	case where && len(p.placesNamed(subject, p.Rooms)) == 1:
		return Command{Action: DoLocate, Target: p.placesNamed(subject, p.Rooms)[0].Self}
	case words[0] == "why" && len(here) > 0 && !here[0].IsListed() && len(p.match(words, p.listeners(), world.ByClass)) == 0:
		return p.choose(DoExamine, here, subject)
	case mentions(words, aboutWays):
		return Command{Action: DoExits}
	case words[0] == "how" && slices.Contains(words, "win"):
		return Command{Action: DoQuests}
	case words[0] == "how" && !mentions(words, aboutCarrying) && !asksDegree:
		return Command{Action: DoHelp}
	case mentions(words, aboutTrouble) && !mentions(words, aboutSelf) && p.asksListener(words):
		return p.speak(words)
	case mentions(words, aboutNeeds) && len(p.match(words, p.listeners(), world.ByClass)) > 0 && !mentions(words, aboutSelf):
		return p.speak(words)
	case strings.HasPrefix(words[0], "when") && !mentions(words, aboutSelf) &&
		slices.ContainsFunc(p.listeners(), func(e *world.Entity) bool { return isConcerned(e, subject) }):
		return p.speak(words)
	case len(here) > 0 && (here[0].IsListed() || !mentions(words, aboutRoom) || here[0].Kind == world.Scenery && mentions(words, upon) && !every(subject, isSurroundings)):
		return p.choose(DoExamine, here, subject)
	case mentions(words, aboutCarrying), words[len(words)-1] == "have", words[len(words)-1] == "got":
		return Command{Action: DoInventory}
	case mentions(words, aboutGoal), slices.Equal(words, []string{"what", "do", "i", "do"}):
		return Command{Action: DoQuests}
	case mentions(words, aboutExits):
		return Command{Action: DoExits}
	case where && len(subject) > 0:
		return Command{Action: DoRefuse}
	case where, mentions(words, aboutRoom):
		return Command{Action: DoLook}
	case len(subject) > 0 && p.elsewhere(subject) != nil:
		return Command{Action: DoLocate, Target: p.elsewhere(subject)}
	case len(words) == 3 && (words[2] == "that" || words[2] == "it" || words[2] == "this" || pronouns[words[2]]):
		return p.look(usage{&verb{sense: senseLook}, words[2:]}, phrases(words[2:]))
	case p.line.Topic == utterance.Word && p.typeIn(wordsOf(p.line.Term)) == nil:
		return explain(OnWord)
	case slices.Contains(words, "happened"):
		return Command{Action: DoLook}
	}
	return Command{Action: DoHelp, Sought: p.typeIn(filter(subject, isTelling))}
}

// asksListener reports whether a question can only be for the one person who is here, and not about a thing.
func (p *parser) asksListener(words []string) bool {
	named := p.match(words, p.Listed, world.ByAlias)
	return (len(named) == 0 || p.listens(named[0])) && p.speak(words).Action == DoAct
}
