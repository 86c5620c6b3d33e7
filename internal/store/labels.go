package store

import "github.com/waylay-study/waylay/internal/relabel"

// Labels is one version of a study's labels.
type Labels struct {
	Number  int
	Rules   relabel.Rules
	Author  string
	SavedAt int64
}

// AddLabels stores a version of the labels.
func (tx *Tx) AddLabels(study string, l Labels) error {
	return tx.exec("INSERT INTO labels VALUES (?, ?, ?, ?, ?)", study, l.Number, asJSON(&l.Rules), l.Author, l.SavedAt)
}

// Labels lists the versions of a study's labels by number, from the classifier's own at 0.
func (tx *Tx) Labels(study string) ([]Labels, error) {
	saved, err := list(tx, "SELECT number, rules, author, saved_at FROM labels WHERE study = ? ORDER BY number", args{study},
		func(l *Labels) args { return args{&l.Number, asJSON(&l.Rules), &l.Author, &l.SavedAt} })
	return append([]Labels{{}}, saved...), err
}

// Line is a command, how it fared, and how often it was typed. It says nothing of who typed it, or in which condition.
type Line struct {
	Command, Label, ActionType, Outcome string
	Asked                               bool
	Times                               int
}

// Lines tallies what a study's real participants typed.
func (tx *Tx) Lines(study string) ([]Line, error) {
	return list(tx, `SELECT command, label, action_type, outcome, asked, count(*) FROM participants CROSS JOIN turns ON participant = id
		WHERE study = ? AND NOT preview AND turn > 0 AND `+notATest+` GROUP BY 1, 2, 3, 4, 5`, args{study},
		func(l *Line) args { return args{&l.Command, &l.Label, &l.ActionType, &l.Outcome, &l.Asked, &l.Times} })
}
