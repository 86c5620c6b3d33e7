package ifgame

import (
	"cmp"
	"slices"

	"github.com/waylay-study/waylay/internal/base/english"
	"github.com/waylay-study/waylay/internal/base/reply"
)

// Asking about subjects, and showing and giving items.

func (w *World) knownSubjects(s *State) []*entity {
	return filter(w.subjects, func(e *entity) bool { return s.hasFlags(e.needs) })
}

func subjectID(name string) string { return "subject:" + name }

// raised returns what words put to a listener are about: the known subject and the carried item that they name
// best. Either may be nil.
func (w *World) raised(s *State, listener *entity, words []string) (subject, item *entity) {
	if at := slices.IndexFunc(words, func(word string) bool { return topicOpeners[word] }); at >= 0 && listener.words[words[len(words)-1]] < byName {
		words = words[at:]
	} else {
		words = filter(words, func(word string) bool { return listener.words[word] < byAlias })
	}
	best := func(among []*entity) (found *entity) {
		top := 0
		for _, e := range among {
			if score := fit(words, e, byAlias); score > top {
				found, top = e, score
			}
		}
		return found
	}
	return best(w.knownSubjects(s)), best(w.thingsAt(s, carried))
}

// respond answers a subject or an item put to someone, and reports false if plain talk should run instead. Asking
// about a carried item shows it, and offering one that is only to be seen shows it too; but nothing is given away
// unless the player offers it.
func (g *Game) respond(s *State, cmd Command, res *Result) bool {
	e := cmd.target
	subject, mentioned := g.raised(s, e, cmd.words)
	item := cmp.Or(cmd.item, mentioned)
	if subject == nil && item == nil {
		return false
	}
	concerns := func(act *actDef) bool {
		return act.On == onAsk && subject != nil && subjectID(act.About) == subject.id ||
			item != nil && (act.On == onShow && act.Shows == item.id || act.On == onGive && act.Takes == item.id)
	}
	due, heard := -1, -1
	for i := range e.acts {
		switch act := &e.acts[i]; {
		case !concerns(act):
		case g.applies(s, e, i):
			if due < 0 || cmd.item != nil && e.acts[due].On == onAsk {
				due = i // an item in hand outranks a subject of the same name
			}
		case act.On != onGive && slices.Contains(s.Done, e.actIDs[i]):
			heard = i
		}
	}
	why, plain := g.denied(s, e, concerns), g.dueAct(s, e, onVerb)
	switch {
	case due >= 0 && e.acts[due].On == onGive && (cmd.item == nil || cmd.showing):
		res.say(english.Capital(e.definite) + " cannot look away from " + item.definite + `. You could "` + offerLine("give", item, e) + `".`)
	case due >= 0:
		g.run(s, e, due, res)
	case why != "":
		res.say(why)
	case heard >= 0:
		res.say(e.acts[heard].Say)
	case plain >= 0 && !e.acts[plain].Repeat:
		return false
	default:
		res.say(cmp.Or(e.shrug, english.Capital(e.definite)+" has nothing to say about that."))
	}
	// Words may name both a subject and an item, and then the act that answered says which counted.
	asked := subject != nil && cmd.item == nil
	if due >= 0 {
		asked = e.acts[due].On == onAsk
	} else if why == "" && heard >= 0 {
		asked = e.acts[heard].On == onAsk
	}
	switch {
	case asked:
		res.reread(askLine(e, subject))
	case cmd.item == nil || cmd.showing:
		res.reread(offerLine("show", item, e))
	default:
		res.reread(offerLine("give", item, e))
	}
	return true
}

// reread replaces a turn's reading, and the aside that shows it.
func (r *Result) reread(reading string) {
	if i := slices.Index(r.prose, reply.Block{Kind: reply.Aside, Text: "(" + r.Reading + ")"}); i >= 0 {
		r.prose[i].Text = "(" + reading + ")"
	}
	r.Reading = reading
}

func askLine(listener, subject *entity) string {
	return "ask " + listener.definite + " about " + subject.definite
}

func offerLine(verb string, item, to *entity) string {
	return verb + " " + item.definite + " to " + to.definite
}

// suggestSubjects follows small talk with everything that the player knows to ask about, whoever has the answers.
func (g *Game) suggestSubjects(s *State, res *Result) {
	if known := g.knownSubjects(s); len(known) > 0 {
		res.say("You could ask about " + english.List(listedNames(known), "or") + ", or show something that you carry.")
	}
}

var (
	showingVerbs = english.Set("show ask tell talk speak question mention discuss")
	// Verbs that put a carried thing before someone, in a world with things to show and give.
	handingVerbs = english.Set("show give hand offer present use return serve deliver bring pass feed")
)

// orEnquiry reads a clause that got nowhere as a question for whoever is here, if it names a known subject:
// "tell me about the ghost".
func (p *parser) orEnquiry(cmd Command, words []string, mood english.Mood) Command {
	isLost := cmd.action == doNoise ||
		(cmd.action == doUnseen || cmd.action == doExamine && !cmd.target.isListed()) && slices.Contains(words, "about") ||
		cmd.action == doRefuse && len(cmd.choices) == 1 && p.listens(cmd.choices[0]) && !slices.Contains(words, "to") ||
		mood == english.Question && (cmd.action == doHelp || cmd.action == doRefuse || cmd.action == doQuests)
	if !isLost || len(p.listeners()) == 0 || len(p.match(words, p.knownSubjects(p.state), byAlias)) == 0 {
		return cmd
	}
	return p.speak(words)
}

// handing reads "show the photo", "give Pim cake" and "use the winder on him": a carried item and a listener.
func (p *parser) handing(r reading) (Command, bool) {
	if !handingVerbs[r.key] || !slices.ContainsFunc(p.listed, func(e *entity) bool { return e.answers }) {
		return Command{}, false
	}
	listeners := p.listeners()
	items := p.match(r.rest, p.held, byAlias)
	if len(items) == 0 && p.focus != nil && p.isCarried(p.focus) && slices.ContainsFunc(r.rest, p.refersBack) {
		items = []*entity{p.focus}
	}
	others := filter(wordsIn(phrases(r.rest)), func(word string) bool { return len(items) > 0 && items[0].words[word] == 0 && !vagueWords[word] })
	named := p.match(r.rest, listeners, byClass)
	if len(items) != 1 || len(named) == 0 && (len(others) > 0 || r.sense == senseUse) {
		return Command{}, false
	}
	cmd := p.choose(doAct, listeners, r.rest)
	if len(named) > 0 {
		cmd = p.choose(doAct, named, r.rest)
	}
	cmd.item, cmd.showing = items[0], showingVerbs[r.key]
	return p.asSpeech(cmd), true
}
