// Package players is what every simulated player has in common: one interface, and one driver. The kinds of player
// are in the packages below it. They type text into the same study.Step as people.
package players

import "github.com/waylay-study/waylay/study"

// Player is one simulated person in one run.
type Player interface {
	// Next is the line to type. It is called once a turn, and must not change the state. Another line may be played
	// in its place, as when a rehearsal adds a slip.
	Next(*study.State) string
}

// Game is a run that lines can be sent to: one in memory, or one behind a server's pages.
type Game interface {
	// Open reports whether it wants another line.
	Open() bool
	Look() (*study.State, error)
	Send(line string) error
}

// Drive has a player type lines for as long as a game is open.
func Drive(p Player, g Game) error {
	for g.Open() {
		st, err := g.Look()
		if err != nil {
			return err
		}
		if err := g.Send(p.Next(st)); err != nil {
			return err
		}
	}
	return nil
}

// ByBlock plays each block with a new player, made for that block's cell as it begins.
func ByBlock(s *study.Study, newPlayer func(*study.Cell) Player) Player {
	return &byBlock{study: s, newPlayer: newPlayer}
}

type byBlock struct {
	study     *study.Study
	newPlayer func(*study.Cell) Player
	block     int
	current   Player
}

func (b *byBlock) Next(st *study.State) string {
	if b.current == nil || st.BlocksDone != b.block {
		b.block, b.current = st.BlocksDone, b.newPlayer(b.study.CellOf(st))
	}
	return b.current.Next(st)
}
