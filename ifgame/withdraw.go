package ifgame

// Withdraw takes the distractions out of the player's room, and makes the reply to res list what is there by the
// time that it is written. It is for studies whose distractions change while the player stays put.
func (s *State) Withdraw(res *Result) {
	s.Distractions, res.showHere = nil, true
	s.forgetVisitors()
}
