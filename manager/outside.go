package manager

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/waylay-study/waylay/internal/base/english"
	"github.com/waylay-study/waylay/internal/base/yamldoc"
	"github.com/waylay-study/waylay/internal/model/wire"
)

// An outside manager is a kind whose policy is another program. This file declares and checks one; consult.go asks it.

// The time that a program has for one decision.
const (
	usualTimeout = 2 * time.Second
	minTimeout   = 10 * time.Millisecond
	maxTimeout   = time.Minute
)

// outsideKeys are the keys of Spec that an outside manager takes.
var outsideKeys = []string{"params", "timeout", "fallback", "sends_text", "described"}

// wireSights are what a program can ask to see, by the names that it uses.
var wireSights = map[string]Sight{wire.SeesAnswers: Answers, wire.SeesGameState: GameState, wire.SeesChoiceModel: ChoiceModel}

// Outside declares a kind whose policy is another program, as that has described itself so far. A Registry keeps the
// declaration current.
func Outside(name string, program wire.Program) Kind {
	description, ok := program.Description()
	if !ok {
		return Kind{Name: name, About: "has not described itself", Parameters: outsideKeys, program: program,
			Validate: func(c *Check) {
				c.Fail("kind", "the program of the manager "+name+" has not described itself, so it may not be running",
					"see why with: waylay managers --try "+name+` --manager "`+name+`=…"`)
			}}
	}
	kind := described(name, program, withUsual(description))
	params, validate := declareParams(name, description.Params), kind.Validate
	kind.Defaults = func(s *Spec) {
		fill(&s.Timeout, usualTimeout)
		s.Fallback = new(cmp.Or(s.Fallback, &Spec{Kind: "none"}).WithDefaults())
		s.Params, s.Described = params.complete(s.Params), kind.said
	}
	kind.Validate = func(c *Check) {
		params.check(c)
		validate(c)
	}
	return kind
}

// Program is the program of a kind made by Outside, and nil for any other.
func (k Kind) Program() wire.Program { return k.program }

// withUsual fills in what a description leaves out.
func withUsual(d wire.Description) *Described {
	said := &Described{Version: oneLine(d.Version), About: oneLine(d.About), Tunes: sortedNames(d.Tunes),
		Acts: yamldoc.Name(d.Acts), Sees: sortedNames(d.Sees)}
	if len(said.Tunes) == 0 {
		said.Tunes = []string{string(Distractions)}
	}
	if slices.Contains(said.Tunes, string(Variants)) {
		said.Acts = cmp.Or(said.Acts, string(BeforeMechanics))
	}
	said.Acts = cmp.Or(said.Acts, string(AfterMechanics))
	return said
}

// oneLine tidies a text such as a Python docstring, whose outer spaces a study file could not hold.
func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

func sortedNames(given []string) (names []string) {
	for _, name := range given {
		names = append(names, yamldoc.Name(name))
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// described is the kind that a description declares. Its program may be nil.
func described(name string, program wire.Program, said *Described) Kind {
	kind := Kind{Name: name, About: cmp.Or(said.About, "an outside program"), Acts: Opportunity(said.Acts),
		Sees: []Sight{RoomTypes, Action}, Keeps: "whatever its program returns as state", Parameters: outsideKeys,
		program: program, said: said}
	for _, tuneable := range said.Tunes {
		kind.Tunes = append(kind.Tunes, Tuneable(tuneable))
	}
	if kind.tunes(Plot) || kind.tunes(Variants) {
		kind.Sees = append(kind.Sees, PlotHistory)
	}
	for _, name := range said.Sees {
		if sight, known := wireSights[name]; known {
			kind.Sees = append(kind.Sees, sight)
		}
	}
	kind.InRounds = slices.Equal(kind.Tunes, []Tuneable{Distractions}) && kind.Acts == AfterMechanics
	kind.Validate = func(c *Check) {
		kind.checkDescription(c)
		c.doc.RequireTime(c.at("timeout"), *cmp.Or(c.Spec.Timeout, new(time.Duration)), minTimeout, maxTimeout)
	}
	return kind
}

// missing stands in for a kind in Go that this process lacks. What that kind tunes was not stored, so each round that
// goes by without it is recorded as a decision that failed.
func missing(name string) Kind {
	return Kind{Name: name, Tunes: []Tuneable{Distractions}, Acts: AfterMechanics, InRounds: true, missing: true}
}

func (k *Kind) tunes(parameter Tuneable) bool { return slices.Contains(k.Tunes, parameter) }

// checkDescription reports what a program says of itself that cannot work at all, or in this world.
func (k *Kind) checkDescription(c *Check) {
	among := func(field string, values, known []string) {
		for _, value := range values {
			if !slices.Contains(known, value) {
				c.Fail("kind", fmt.Sprintf("the program of %s describes itself with %.64q in %s", k.Name, value, field),
					"have it say "+english.List(known, "or"))
			}
		}
	}
	among("tunes", k.said.Tunes, []string{string(Distractions), string(Plot), string(Variants), string(Movables)})
	among("acts", []string{k.said.Acts}, []string{string(BeforeMechanics), string(AfterMechanics)})
	among("sees", k.said.Sees, slices.Sorted(maps.Keys(wireSights)))

	for _, parameter := range k.Tunes {
		tooEarly := k.Acts == BeforeMechanics && (parameter == Distractions || parameter == Plot)
		if tooEarly || k.Acts == AfterMechanics && parameter == Variants {
			c.Fail("kind", fmt.Sprintf("the program of %s acts %s the mechanics, when %s cannot be set",
				k.Name, k.Acts, parameter),
				"have it act before for variants, and after for distractions and plot; one program cannot do both")
		}
	}
	if k.tunes(Plot) {
		needsManipulations(c)
	}
	if k.tunes(Variants) {
		needsVariants(c)
	}
	if k.tunes(Movables) && len(c.World.Movables(new(c.World.Start(0)))) == 0 {
		c.Fail("", "the world has no reward or danger to move", "tag some things, or use the world labyrinth")
	}
}

// withFallback checks the kind that decides when the program does not, and gives the manager that kind's policy.
func (m *Manager) withFallback(doc *yamldoc.Doc, path string) *Manager {
	setting := m.setting
	setting.Spec = *cmp.Or(setting.Spec.Fallback, &Spec{})
	var suitable []string
	for _, kind := range Kinds() {
		if kind.canStandInFor(&m.kind) {
			suitable = append(suitable, kind.Name)
		}
	}
	kind, ships := Registry{}.Kind(setting.Spec.Kind)
	switch {
	case !ships:
		doc.Fail(path, fmt.Sprintf("no manager called %q ships with Waylay", setting.Spec.Kind),
			yamldoc.Suggest(setting.Spec.Kind, suitable))
		return nil
	case !kind.canStandInFor(&m.kind):
		doc.Fail(path, fmt.Sprintf("%s cannot stand in for %s, which tunes %s and acts %s the mechanics", kind.Name,
			m.kind.Name, english.List(m.kind.said.Tunes, "and"), m.kind.Acts), "use "+english.List(suitable, "or"))
		return nil
	}
	fallback := New(doc, path, kind, setting)
	if fallback == nil {
		return nil
	}
	m.fallback, m.policy = kind, fallback.policy
	return m
}

// canStandInFor reports whether a kind would change only what another does, and at the same opportunity.
func (k *Kind) canStandInFor(other *Kind) bool {
	beyond := slices.ContainsFunc(k.Tunes, func(parameter Tuneable) bool { return !other.tunes(parameter) })
	return k.New == nil || k.Acts == other.Acts && !beyond
}

// Runs reports whether this process can run the manager now.
func (m *Manager) Runs() bool {
	if kept, ok := m.kind.program.(interface{ Lost() bool }); ok && kept.Lost() {
		return false
	}
	_, err := m.version()
	return !m.asks() || err == nil
}

// version is that of the program, or else the reason why it cannot be asked.
func (m *Manager) version() (string, error) {
	kind := &m.kind
	if kind.program == nil {
		return "", fmt.Errorf("this Waylay was started without the manager %s", kind.Name)
	}
	description, ok := kind.program.Description()
	if !ok {
		return "", fmt.Errorf("the program of %s has not described itself", kind.Name)
	}
	now := withUsual(description)
	if !slices.Equal(now.Tunes, kind.said.Tunes) || now.Acts != kind.said.Acts {
		return now.Version, fmt.Errorf("the program of %s no longer tunes and acts as when the study was published", kind.Name)
	}
	return now.Version, nil
}
