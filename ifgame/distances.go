package ifgame

// Distances gives the fewest moves from a room to each that it leads to, as if no door were locked. It is empty if
// there is no such room.
func (w *World) Distances(from string) map[string]int {
	start := w.roomByID[from]
	if start == nil {
		return nil
	}
	moves := map[string]int{from: 0}
	for queue := []*room{start}; len(queue) > 0; queue = queue[1:] {
		for _, x := range queue[0].exits {
			if _, seen := moves[x.to.ID]; !seen {
				moves[x.to.ID], queue = moves[queue[0].ID]+1, append(queue, x.to)
			}
		}
	}
	return moves
}
