package ifgame

// Distances gives the fewest moves from a room to each that it leads to, as if no door were locked. It is empty if
// there is no such room.
func (w *World) Distances(from string) map[string]int {
	start := w.roomByID[from]
	if start == nil {
		return nil
	}
	moves := make(map[string]int, len(w.rooms))
	for r, way := range roomsBy(anyExit).Search(start) {
		moves[r.ID] = way.Moves
	}
	return moves
}
