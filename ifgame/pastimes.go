package ifgame

import (
	"slices"
	"strings"

	"github.com/waylay-study/waylay/ifgame/internal/reading"
	"github.com/waylay-study/waylay/ifgame/internal/world"
	"github.com/waylay-study/waylay/internal/base/english"
)

// A world need not say what its scenery is good for. The last word of a name tells a seat from a pool.
const (
	seats = `bench seat chair armchair deckchair stool sofa couch pew throne cushion swing step stair doorstep stile ledge
		log rock boulder wall fence ground floor grass field beach sand bank bed carpet rug ramp quay pier fountain desk `
	freshWater = `fountain pump well spring stream brook tap trough bucket basin cistern waterfall water `
	openWater  = `sea ocean lake river pond pool creek channel harbour marsh sluice puddle `
	fires      = `fire hearth fireplace oven range stove forge furnace brazier embers coals kettle candle torch lantern `
	lowThings  = `stile fence gate step doorstep bench seat chair armchair stool log rock boulder trough bank railing cart
		table desk ramp bandstand footbridge `
	animals = `cat dog gull bird duck hen horse pony donkey sheep goat cow pig lobster `
)

// pastime is how the game answers an ordinary thing to do with the scenery.
type pastime struct {
	suited map[string]bool // the things that it is done with; nil if any will do
	apt    string          // with such a thing
	inapt  string          // with any other
	alone  string          // with nothing that is here
}

var pastimes = map[reading.Pastime]pastime{
	reading.Sit: {english.Set(seats), "You sit on {thing} until your legs feel rested.",
		"You sit by {thing} until your legs feel rested.", "You sit down until your legs feel rested."},
	reading.Lie: {english.Set(seats), "You stretch out on {thing} and shut your eyes for a minute.",
		"You lie down by {thing} and shut your eyes for a minute.", "You shut your eyes for a minute, and feel the better for it."},
	reading.Lean: {nil, "You lean on {thing} and take your ease.", "", "You find something to lean on, and take your ease."},
	reading.Climb: {english.Set(lowThings + "tree wall ladder ship wreck lifeboat vat fountain"),
		"You climb up on {thing}, have a look about, and climb down again.",
		"You look {thing} over for a foothold, and decide to stay on the ground.", "You find nothing here worth the climb."},
	reading.Jump: {english.Set(lowThings + "puddle creek gap"), "You hop over {thing}, and then, since it went so well, hop back.",
		"You measure {thing} with your eye, and keep both feet where they are.", "You jump, and land where you began."},
	reading.Swim: {english.Set(openWater + "fountain stream cistern water"),
		"You try {thing} with one foot. The cold persuades you to leave it at that.",
		"There is no swimming to be had in {thing}.", "You find nowhere here that you would care to swim."},
	reading.Wash: {english.Set(freshWater + openWater), "You have a splash in {thing}. The cold wakes you up wonderfully.",
		"You will get no wash from {thing}.", "You freshen up as well as you can."},
	reading.Drink: {english.Set("fountain pump well spring stream brook tap waterfall cistern"),
		"You take a cold mouthful from {thing}, and feel the better for it.",
		"You think better of putting your lips to {thing}. Your thirst can wait.", "You have nothing to drink just now, and your thirst can wait."},
	reading.Smell: {english.Set(fires + "sea wind air flower primrose rose blossom tree herb vat bread loaf cake soup field grass"),
		"You breathe in deeply. {Thing} {smells|smell} every bit as good as you hoped.",
		"You sniff at {thing}, and smell nothing out of the ordinary.", "You take a long breath through your nose, and enjoy what there is to smell."},
	reading.Listen: {english.Set(openWater + animals + "fountain wind clock fire kettle tree stream wheel water"),
		"You stand still and listen to {thing} for a while.", "You listen, but {thing} {has|have} nothing to tell.",
		"You listen for a while, and hear nothing new."},
	reading.Peer: {english.Set("telescope spyglass binoculars lens window gap keyhole tank hole"), "You put your eye to {thing}.",
		"You peer at {thing}, and see no more than before.", "You peer about, and see no more than before."},
	reading.Ring: {english.Set("bell gong chime doorbell"), "You ring {thing}. The note dies away, and nothing comes of it.",
		"You can get no ring out of {thing}.", "You look for a bell to ring, and find none within reach."},
	reading.Knock: {english.Set("door hatch gate hut farmhouse kiosk cabin shutter cottage house"),
		"You knock at {thing} and wait. Nobody answers.", "You rap on {thing}, and get a dull sound for your trouble.",
		"You knock. Nobody answers."},
	reading.Touch: {english.Set(animals), "You reach out to {thing}, and are put up with.",
		"You run a hand over {thing}, and feel nothing out of the ordinary.", "Your hand meets nothing but air."},
	reading.Work: {english.Set("pump handle wheel crank swing telescope scales dial globe lever"),
		"You give {thing} a try, and leave {it|them} as you found {it|them}.", "You try {thing}, but nothing comes of it.",
		"You find nothing like that to try."},
	reading.Ride: {english.Set("ferry boat lifeboat ship cart car carriage train raft"),
		"{Thing} will not be going anywhere just now, so your own feet must serve.",
		"There is no ride to be had on {thing}, so your own feet must serve.", "There is no ride to be had here, so your own feet must serve."},
	reading.Warm: {english.Set(fires), "You hold your hands out to {thing} until the warmth reaches your elbows.",
		"There is little warmth to be had from {thing}.", "You rub your hands together until they are warmer."},
	reading.Toss: {english.Set(freshWater + openWater), "You flick a bit of grit into {thing}, make a wish, and watch the ripples spread.",
		"You think better of any throwing, and leave {thing} in peace.", "You think better of any throwing."},
	reading.Wave: {nil, "You wave at {thing}, and get no wave back.", "", "You wave, and get no wave back."},
	reading.Tidy: {nil, "You spend a minute sprucing up {thing}. Nobody would know.", "",
		"You tidy up a little. Nobody would know."},
	reading.Feed: {english.Set(animals), "You have nothing that {thing} would thank you for.",
		"You have nothing to feed to {thing}.", "There is nothing here that wants feeding."},
	reading.Write: {nil, "You have nothing to write with, so you leave {thing} unmarked.", "",
		"You have nothing to write with, and trust to your memory."},
	reading.Sketch: {nil, "You fix a picture of {thing} in your memory.", "", "You fix a picture of the place in your memory."},
}

// suits reports whether a name ends in a word for something that the pastime is done with.
func (p pastime) suits(name string) bool {
	last := name[strings.LastIndex(name, " ")+1:]
	return p.suited[last] || slices.ContainsFunc(english.NounForms(last), func(form string) bool { return p.suited[form] })
}

// passTime answers a pastime. If it suits a piece of the room's own scenery, that is described too.
func (g *Game) passTime(s *State, cmd reading.Command, res *Result) {
	p, e, named := pastimes[cmd.Pastime], cmd.Target, strings.Join(cmd.Words, " ")
	scenery := g.roomByID[s.Room].Scenery
	if e == nil && named == "" && cmd.Pastime != reading.Smell {
		if i := slices.IndexFunc(scenery, func(e *world.Entity) bool { return p.suits(e.Bare) }); i >= 0 {
			e = scenery[i] // "have a seat"
		}
	}
	if e == nil || e.Kind == world.Place && !p.suits(named) {
		res.say(p.alone)
		return
	}
	name, frame := g.nameAsCalled(s, e, cmd.Words), p.inapt
	if e.Kind == world.Place {
		name = "the " + cmd.Words[len(cmd.Words)-1] // a word of the room's description
	}
	if cmd.Pastime == reading.Touch && pastimes[reading.Warm].suits(name) {
		p = pastimes[reading.Warm]
	}
	if !p.suits(name) && e.Kind == world.Scenery && p.suits(e.Bare) {
		name = e.Definite // "climb the branches" is done to the trees
	}
	isCold := cmd.Pastime == reading.Warm && strings.Contains(sentenceWith(e.Text, cmd.Words), " cold")
	isApt := p.suits(name) && !isCold
	if isApt || p.suited == nil {
		frame = p.apt
	}
	text := frames{frame}.say(s, name, "")
	if isApt && slices.Contains(scenery, e) {
		text += " " + e.Text
	}
	res.say(text)
	if e.IsListed() || e.Opens() {
		g.hint(s, e, res)
	}
}
