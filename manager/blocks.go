package manager

// StartAfter returns the manager's state as a later block begins: afresh, but with the rounds counting on.
func (m *Manager) StartAfter(before State) State {
	st := m.Start()
	st.Rounds = before.Rounds
	return st
}
