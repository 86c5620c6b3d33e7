package study

import (
	"fmt"
	"slices"

	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/internal/base/english"
	"github.com/waylay-study/waylay/internal/base/yamldoc"
	"github.com/waylay-study/waylay/manager"
	"github.com/waylay-study/waylay/study/trace"
)

func (s *Study) setting(spec manager.Spec) manager.Setting {
	setting := manager.Setting{Spec: spec, World: s.Game.World, Schedule: s.Schedule,
		EveryTurn: s.Distractions.Offers == OffersTurn, Questions: s.askedBeforePlay()}
	if s.Evaluation != nil {
		setting.Evaluation = *s.Evaluation
	}
	return setting
}

// addManager checks the next condition's manager, and prepares it if nothing is wrong so far.
func (s *Study) addManager(doc *yamldoc.Doc, path string, spec manager.Spec) {
	var names []string
	for _, kind := range manager.Kinds() {
		if kind.Name == spec.Kind {
			s.managers = append(s.managers, manager.New(doc, path, kind, s.setting(spec)))
			return
		}
		names = append(names, kind.Name)
	}
	if spec.Kind == "" {
		doc.Fail(path+".kind", "the condition has no manager", "set the kind to "+english.List(names, "or"))
	} else {
		doc.Unknown(path+".kind", "manager", spec.Kind, names)
	}
}

// WithManager returns a copy of the study with one more condition, named after a kind of manager that Waylay does not
// ship. The copy can be played through Start and Step. Its Freeze is still that of s, since a stored study cannot
// hold code.
func (s *Study) WithManager(kind manager.Kind) (*Study, error) {
	spec := manager.Spec{Kind: kind.Name}
	doc := yamldoc.Decode("manager "+kind.Name, []byte("{}"), &spec)
	doc.RequireID("name", kind.Name, new(s.ConditionNames()))
	added := manager.New(doc, "manager", kind, s.setting(spec))
	if err := doc.Err(); err != nil {
		return nil, err
	}
	if slices.ContainsFunc(manager.Kinds(), func(k manager.Kind) bool { return k.Name == kind.Name }) {
		return nil, fmt.Errorf("a manager called %s ships with Waylay; give yours another name", kind.Name)
	}
	with := *s
	with.Conditions = append(slices.Clone(s.Conditions), Condition{Name: kind.Name, Weight: 1, Manager: spec})
	with.managers = append(slices.Clone(s.managers), added)
	return &with, nil
}

func (s *Study) managerOf(st *State) *manager.Manager {
	return s.managers[slices.IndexFunc(s.Conditions, func(c Condition) bool { return c.Name == st.Condition })]
}

func (s *Study) moment(when string, st *State) manager.Moment {
	return manager.Moment{When: when, Play: st.PlaysDone + 1, Played: st.Game.Turn - st.PlayBegan, Over: s.playOver(st),
		Game: s.Game, State: &st.Game, Own: &st.Manager}
}

// beginPlay lets the manager set the stage. Tables have no turn 0, so the record waits for the play's first turn.
func (s *Study) beginPlay(st *State, answers ...trace.Answer) {
	var opening trace.Turn
	at := s.moment(trace.AtStart, st)
	at.Answers = s.givenBeforePlay(answers)
	s.managerOf(st).Act(at, &opening)
	st.Began = opening.Management
}

// intercept gives a manager its opportunity between the player's action and the mechanics.
func (s *Study) intercept(st *State, cmd ifgame.Command, turn *trace.Turn) {
	turn.Management, st.Began = st.Began, trace.Management{}
	at := s.moment(trace.BeforeMechanics, st)
	at.Command = cmd
	s.managerOf(st).Act(at, turn)
}

// manage gives a manager its opportunity between the mechanics and the reply.
func (s *Study) manage(st *State, res *ifgame.Result, turn *trace.Turn) {
	at := s.moment(trace.AfterMechanics, st)
	at.Result = res
	s.managerOf(st).Act(at, turn)
}
