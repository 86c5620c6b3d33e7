package play

import (
	"slices"

	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/study"
)

// View is what a participant's page shows beside the transcript. It holds no label, condition or manager state,
// does not tell distractions from other things, and leaves out whatever the cell's aids do not allow.
type View struct {
	TurnsLeft   int            `json:"turns_left"`     // in this play, at most
	Play        int            `json:"play,omitempty"` // from 1, in a run that has several
	Room        string         `json:"room"`
	Exits       []string       `json:"exits,omitempty"`
	Onward      string         `json:"onward,omitempty"` // the far place that the player is walking to
	Things      []Tappable     `json:"things,omitempty"`
	Completions []string       `json:"completions,omitempty"`
	Map         []ifgame.Room  `json:"map,omitempty"` // rooms to add to those already drawn
	Inventory   []string       `json:"inventory,omitempty"`
	Score       string         `json:"score,omitempty"`
	Quests      []ifgame.Quest `json:"quests,omitempty"`
}

// Tappable is a command that can be tapped, and the thing that it is about. A thing may have several.
type Tappable struct {
	Name    string `json:"name"`
	Command string `json:"command"`
	Verb    string `json:"verb,omitempty"` // with Object, for asking, showing and giving
	Object  string `json:"object,omitempty"`
	Carried bool   `json:"carried,omitempty"`
}

// viewOf describes a run as it stands. Its map has every visited room if wholeMap is set, and else the current one.
func viewOf(s *study.Study, st *study.State, wholeMap bool) View {
	cell := s.CellOf(st)
	room := cell.Game.Room(st.Game.Room)
	v := View{Room: room.ID, TurnsLeft: s.TurnsLeft(st)}
	if cell.Schedule.Plays > 1 {
		v.Play = st.PlaysDone + 1
	}
	for _, exit := range room.Exits {
		if cell.Aids.TappableExits {
			v.Exits = append(v.Exits, exit.Direction)
		}
		if cell.Aids.Completions {
			v.Completions = append(v.Completions, "go "+exit.Direction)
		}
	}
	if cell.Aids.TappableExits {
		v.Onward = cell.Game.Destination(&st.Game)
	}
	if cell.Aids.TappableThings || cell.Aids.Completions {
		for _, tap := range taps(cell, st) {
			if cell.Aids.TappableThings {
				v.Things = append(v.Things, tap)
			}
			if cell.Aids.Completions {
				v.Completions = append(v.Completions, tap.Command)
			}
		}
	}
	if cell.Aids.Map {
		v.Map = []ifgame.Room{room}
		for _, id := range st.Game.Visited {
			if wholeMap && !slices.ContainsFunc(v.Map, func(r ifgame.Room) bool { return r.ID == id }) {
				v.Map = append(v.Map, cell.Game.Room(id))
			}
		}
	}
	if cell.Aids.Journal {
		v.Inventory, v.Score = cell.Game.Belongings(&st.Game)
		v.Quests = cell.Game.Quests(&st.Game)
	}
	return v
}

// taps gives each thing its plain command. A plot needs more than that, so there every sensible command is a tap,
// and the game can be played without typing.
func taps(cell *study.Cell, st *study.State) (list []Tappable) {
	if cell.Evaluation == nil { // which only a world with a plot has
		for _, thing := range cell.Game.Things(&st.Game) {
			list = append(list, Tappable{Name: thing.Name, Command: thing.Command})
		}
		return list
	}
	verbs := map[ifgame.ChoiceKind]string{ifgame.ChooseAsk: "ask about", ifgame.ChooseShow: "show", ifgame.ChooseGive: "give"}
	for _, choice := range cell.Game.Choices(&st.Game) {
		if choice.Kind != ifgame.ChooseGo || !cell.Aids.TappableExits {
			list = append(list, Tappable{Name: choice.Name, Command: choice.Text,
				Verb: verbs[choice.Kind], Object: choice.ObjectName, Carried: choice.Carried})
		}
	}
	return list
}
