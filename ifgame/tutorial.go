package ifgame

import (
	"github.com/waylay-study/waylay/ifgame/internal/world"
	"github.com/waylay-study/waylay/internal/base/reply"
)

// Lesson teaches one command in a practice room, apart from the story.
type Lesson struct {
	Topic   string // an action type, or "move"
	About   string
	Scene   string
	Layout  string // the kinds and lengths of the scene's parts
	Command string
}

// Tutorial is a set of lessons, played by the same engine as the story and under the same options.
type Tutorial struct{ game *Game }

// Tutorial builds the lessons. It reports false unless every action type has a practice thing.
func (g *Game) Tutorial() (*Tutorial, bool) {
	def := worldDef{Score: g.def.Score, Glossary: g.def.Glossary, Start: "yard", Rooms: []world.RoomDef{
		{ID: "yard", Name: "Practice Yard", Text: "A quiet yard. Nothing that you do here counts.", Exits: map[string]string{"north": "garden"}},
		{ID: "garden", Name: "Practice Garden", Text: "You step through into a small, sunny garden.", Exits: map[string]string{"south": "yard"}},
	}}
	for _, t := range g.def.Types {
		if t.Practice == nil {
			return nil, false
		}
		t.Distractions = []world.DistractionDef{*t.Practice}
		def.Types = append(def.Types, t)
	}
	w := build(def)
	w.isPractice = true
	return &Tutorial{&Game{World: w, Options: Options{SuccessRate: 1, Spelling: g.Spelling}}}, true
}

// Lessons returns one lesson for moving and one for each action type, in an order drawn from the run's seed.
func (t *Tutorial) Lessons(runSeed uint64) []Lesson {
	var lessons []Lesson
	types := t.game.types
	start := t.game.Start(runSeed)
	for _, i := range start.draws(0, "order of lessons").Perm(len(types) + 1) {
		lesson := Lesson{Topic: "move", About: "going from place to place", Command: "go north"}
		if i < len(types) {
			lesson = Lesson{Topic: types[i].Name, About: types[i].About, Command: types[i].Distractions[0].Command}
		}
		s := t.setting(lesson)
		scene := t.game.Blocks(&s, Result{showRoom: true})
		lesson.Scene, lesson.Layout = scene.Text(), scene.Layout()
		lessons = append(lessons, lesson)
	}
	return lessons
}

func (t *Tutorial) setting(lesson Lesson) State {
	s := t.game.Start(0)
	t.game.Place(&s, lesson.Topic)
	return s
}

// Try plays a line in a lesson's room, and reports whether it did what the lesson teaches.
func (t *Tutorial) Try(lesson Lesson, line, intent string) (text string, passed bool) {
	blocks, passed := t.TryBlocks(lesson, line, intent)
	return blocks.Text(), passed
}

// TryBlocks is Try, with the reply in its parts.
func (t *Tutorial) TryBlocks(lesson Lesson, line, intent string) (blocks reply.Blocks, passed bool) {
	s := t.setting(lesson)
	res := t.game.Do(&s, t.game.Parse(&s, line, intent))
	passed = res.ActionType == lesson.Topic || res.Entered && lesson.Topic == "move"
	if !passed {
		return nil, false
	}
	return t.game.Blocks(&s, res), true
}
