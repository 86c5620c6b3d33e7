package study

import (
	"slices"

	"github.com/waylay-study/waylay/ifgame"
)

// View is what a participant's page shows beside the transcript. It holds no label, condition or manager state,
// does not tell distractions from other things, and leaves out whatever the study's aids do not allow.
type View struct {
	Room        string         `json:"room"`
	Exits       []string       `json:"exits,omitempty"`
	Things      []Tappable     `json:"things,omitempty"`
	Completions []string       `json:"completions,omitempty"`
	Map         []ifgame.Room  `json:"map,omitempty"` // rooms to add to those already drawn
	Inventory   []string       `json:"inventory,omitempty"`
	Score       string         `json:"score,omitempty"`
	Quests      []ifgame.Quest `json:"quests,omitempty"`
}

// Tappable is a thing that can be acted on with one tap.
type Tappable struct {
	Name    string `json:"name"`
	Command string `json:"command"`
}

// View describes a run as it stands. Its map has every visited room if wholeMap is set, and else the current one.
func (s *Study) View(st *State, wholeMap bool) View {
	room := s.Game.Room(st.Game.Room)
	v := View{Room: room.ID}
	for _, exit := range room.Exits {
		if s.Aids.TappableExits {
			v.Exits = append(v.Exits, exit.Direction)
		}
		if s.Aids.Completions {
			v.Completions = append(v.Completions, "go "+exit.Direction)
		}
	}
	if s.Aids.TappableThings || s.Aids.Completions {
		for _, thing := range s.Game.Things(&st.Game) {
			if s.Aids.TappableThings {
				v.Things = append(v.Things, Tappable{thing.Name, thing.Command})
			}
			if s.Aids.Completions {
				v.Completions = append(v.Completions, thing.Command)
			}
		}
	}
	if s.Aids.Map {
		v.Map = []ifgame.Room{room}
		for _, id := range st.Game.Visited {
			if wholeMap && !slices.ContainsFunc(v.Map, func(r ifgame.Room) bool { return r.ID == id }) {
				v.Map = append(v.Map, s.Game.Room(id))
			}
		}
	}
	if s.Aids.Journal {
		v.Inventory, v.Score = s.Game.Belongings(&st.Game)
		v.Quests = s.Game.Quests(&st.Game)
	}
	return v
}
