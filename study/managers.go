package study

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/internal/base/english"
	"github.com/waylay-study/waylay/internal/base/yamldoc"
	"github.com/waylay-study/waylay/manager"
	"github.com/waylay-study/waylay/study/trace"
)

// fillManagers gives a study its default condition and manager, and every manager its default parameters.
func (s *Study) fillManagers(doc *yamldoc.Doc, files *parsedFiles) {
	fewestTypes, distracting := math.MaxInt, true
	for _, world := range files.worlds {
		fewestTypes, distracting = min(fewestTypes, len(world.Types())), distracting && hasDistractions(world)
	}
	name, usual := "cucb", manager.Spec{Kind: "cucb"}
	switch {
	case s.onlyJudges():
		name, usual.Kind = "judges", "none"
	case !distracting:
		name, usual.Kind = "unmanaged", "none"
	}
	switch {
	case len(s.Conditions)+len(s.Factors) > 0:
	case s.Manager != nil:
		s.Conditions = []Condition{{Name: s.Manager.Kind, Weight: 1}}
	default:
		s.Conditions = []Condition{{Name: name, Weight: 1, Manager: usual}}
	}
	if s.Manager == nil {
		s.fallBackOn(doc, usual)
	}
	specs := []*manager.Spec{s.Manager}
	for _, l := range s.layers() {
		specs = append(specs, l.manager)
	}
	for _, spec := range specs {
		if spec == nil {
			continue
		}
		kind, _ := s.kindOf(*spec)
		filled := withDefaults(*spec, kind)
		limitDefaultK(spec, &filled, fewestTypes)
		if filled.Fallback != nil {
			limitDefaultK(cmp.Or(spec.Fallback, new(manager.Spec)), filled.Fallback, fewestTypes)
		}
		*spec = filled
	}
}

// limitDefaultK makes a default suit a world of few types.
func limitDefaultK(given, filled *manager.Spec, types int) {
	if given.K == nil && filled.K != nil {
		filled.K = new(min(*filled.K, types))
	}
}

// kindOf finds a manager's kind. A stored study opens even if this process cannot run that kind.
func (s *Study) kindOf(spec manager.Spec) (kind manager.Kind, known bool) {
	if s.thawed {
		return s.managers.Stored(spec), true
	}
	return s.managers.Kind(spec.Kind)
}

func withDefaults(spec manager.Spec, kind manager.Kind) manager.Spec {
	if kind.Defaults != nil {
		kind.Defaults(&spec)
	}
	return spec
}

// fallBackOn makes a manager the study's own, if some cell has no other. That is a surprise only beside cells that do.
func (s *Study) fallBackOn(doc *yamldoc.Doc, usual manager.Spec) {
	namesOne := func(l layer) bool { return l.manager != nil }
	for _, c := range s.crossings() {
		if slices.ContainsFunc(c.layers, namesOne) {
			continue
		}
		s.Manager = &usual
		if slices.ContainsFunc(s.layers(), namesOne) {
			doc.Warn(c.layers[0].path, fmt.Sprintf("%s names no manager, so it has the default, %s", c.name, usual.Kind),
				"give it one; a control has manager: none")
		}
	}
}

func (s *Study) failForKind(doc *yamldoc.Doc, path, name string) {
	var names []string
	for _, kind := range s.managers.Kinds() {
		names = append(names, kind.Name)
	}
	if name == "" {
		doc.Fail(path+".kind", "the condition has no manager", "set the kind to "+english.List(names, "or"))
		return
	}
	fix := yamldoc.Suggest(name, names)
	if yamldoc.IsID(name) {
		fix += fmt.Sprintf(` (for a program of your own, start Waylay with --manager "%s=COMMAND")`, name)
	}
	doc.Fail(path+".kind", fmt.Sprintf("there is no manager %q", name), fix)
}

// addManager checks a cell's manager, and prepares it if nothing is wrong so far.
func (s *Study) addManager(doc *yamldoc.Doc, c *Cell) {
	path := c.at(doc, "manager")
	if kind, known := s.kindOf(c.Manager); known {
		s.prepareManager(doc, path, c, kind)
	} else {
		s.failForKind(doc, path, c.Manager.Kind)
	}
}

func (s *Study) prepareManager(doc *yamldoc.Doc, path string, c *Cell, kind manager.Kind) {
	setting := manager.Setting{Spec: c.Manager, World: c.Game.World, Schedule: c.Schedule,
		EveryTurn: c.Distractions.Offers == OffersTurn, Questions: s.askedBeforePlay(),
		Label: func(line string) string { return c.lexicon.Classify(line).Label }}
	if c.Evaluation != nil {
		setting.Evaluation = *c.Evaluation
	}
	c.kind, c.manager = kind, manager.New(doc, path, kind, setting)
}

// WithManager returns a copy of the study with one more condition, named after a kind of manager that Waylay does not
// ship, and otherwise like the first. The copy can be played through Start and Step. Its Freeze is still that of s,
// since a stored study cannot hold code. To name the kind in a study file, use a Loader.
func (s *Study) WithManager(kind manager.Kind) (*Study, error) {
	spec := withDefaults(manager.Spec{Kind: kind.Name}, kind)
	doc := yamldoc.Decode("manager "+kind.Name, []byte("{}"), new(manager.Spec))
	doc.RequireID("name", kind.Name, new(s.ConditionNames()))
	with := *s
	with.Conditions = append(slices.Clone(s.Conditions), Condition{Name: kind.Name, Weight: 1, Manager: spec})
	with.cells = slices.Clone(s.cells)
	for _, like := range s.cellsOf(s.cells[0].Condition) {
		c := *like
		c.Name, c.Condition, c.Manager = kind.Name, kind.Name, spec
		if s.blockCount() > 1 {
			c.Name += "-" + like.Name
		}
		s.prepareManager(doc, "manager", &c, kind)
		with.cells = append(with.cells, &c)
	}
	if err := doc.Err(); err != nil {
		return nil, err
	}
	if _, ships := (manager.Registry{}).Kind(kind.Name); ships {
		return nil, fmt.Errorf("a manager called %s ships with Waylay; give yours another name", kind.Name)
	}
	return &with, nil
}

// seesAnswers reports whether the cell's manager, or its fallback, is given the answers from before play.
func (c *Cell) seesAnswers() bool {
	sees := c.kind.Sees
	if c.Manager.Fallback != nil {
		fallback, _ := manager.Registry{}.Kind(c.Manager.Fallback.Kind)
		sees = slices.Concat(sees, fallback.Sees)
	}
	return slices.Contains(sees, manager.Answers)
}

func (c *Cell) moment(when string, st *State) manager.Moment {
	at := manager.Moment{When: when, Play: st.PlaysDone + 1, Played: st.Game.Turn - st.PlayBegan, Over: c.playOver(st),
		Game: c.Game, State: &st.Game, Own: &st.Manager}
	if c.Outside() {
		at.Run, at.Block, at.Recorded = st.opaqueName(), st.BlocksDone+1, c.recorded
	}
	return at
}

// beginPlay lets the manager set the stage. Tables have no turn 0, so the record waits for the play's first turn.
func (c *Cell) beginPlay(st *State, answers []trace.Answer) {
	var opening trace.Turn
	at := c.moment(trace.AtStart, st)
	at.Answers = answers
	c.manager.Act(at, &opening)
	st.Began = opening.Management
}

// intercept gives a manager its opportunity between the player's action and the mechanics.
func (c *Cell) intercept(st *State, cmd ifgame.Command, turn *trace.Turn) {
	turn.Management, st.Began = st.Began, trace.Management{}
	at := c.moment(trace.BeforeMechanics, st)
	at.Command = cmd
	c.manager.Act(at, turn)
}

// manage gives a manager its opportunity between the mechanics and the reply.
func (c *Cell) manage(st *State, res *ifgame.Result, turn *trace.Turn) {
	at := c.moment(trace.AfterMechanics, st)
	at.Result = res
	c.manager.Act(at, turn)
}
