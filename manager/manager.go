package manager

import (
	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/internal/base/yamldoc"
	"github.com/waylay-study/waylay/study/trace"
)

// Manager is a kind under one cell's setting, as package study runs it. It holds nothing of any run, and is safe
// for concurrent use.
type Manager struct {
	kind     Kind
	setting  Setting
	policy   Policy // the kind's own or, for an outside one, its fallback's
	fallback Kind
	types    []string // the arms
	phases   []trace.Phase
}

// New is for package study. It reports in doc whatever keeps a kind, whose spec is at path, from working in a setting.
// It returns nil if doc has any mistake.
func New(doc *yamldoc.Doc, path string, kind Kind, setting Setting) *Manager {
	if !kind.missing {
		kind.check(&Check{setting, doc, path})
	}
	if doc.Err() != nil {
		return nil
	}
	m := &Manager{kind: kind, setting: setting, phases: setting.Schedule.Phases()}
	for _, t := range setting.World.Types() {
		m.types = append(m.types, t.Name)
	}
	if kind.New != nil {
		m.policy = kind.New(setting)
	}
	if kind.said != nil {
		return m.withFallback(doc, path+".fallback")
	}
	if m.policy.lost != "" {
		doc.Fail(path, "the manager "+kind.Name+" would forget its state between turns: "+m.policy.lost,
			`keep only exported fields that JSON can hold, and tag json:"-" any that may be forgotten`)
		return nil
	}
	return m
}

// Moment is the point in a run at which the game loop calls a manager.
type Moment struct {
	When    string // trace.AtStart, trace.BeforeMechanics or trace.AfterMechanics
	Play    int    // from 1
	Played  int    // turns of this play that have taken effect
	Over    bool   // the play has just ended
	Game    *ifgame.Game
	State   *ifgame.State
	Command ifgame.Command // before the mechanics
	Result  *ifgame.Result // after them
	Answers []trace.Answer // as the first play begins
	Own     *State

	// The rest are for an outside manager.
	Run   string // an opaque name
	Block int    // from 1
	// Recorded, if it is not nil, holds the decisions still to come in a replay. They are taken from it, and no program
	// is asked.
	Recorded *[]trace.Decision
}
