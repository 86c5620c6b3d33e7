package overlay

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/waylay-study/waylay/internal/outside/outsidetest"
	"github.com/waylay-study/waylay/internal/results/analysis"
	"github.com/waylay-study/waylay/manager"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

func TestAgentsPlayTheGroupsOwnVersionAndCondition(t *testing.T) {
	record := trace.Study{ID: "pilot"}
	for _, kind := range []string{"none", "one-of-each"} {
		st, err := study.Parse("pilot.yaml", []byte("id: pilot\nschedule: {shift_after: 4, detection_offset: 1, turns: 30}\n"+
			"conditions: [{name: arm, manager: {kind: "+kind+"}}]"), nil)
		if err != nil {
			t.Fatal(err)
		}
		f := st.Freeze()
		record.Documents = append(record.Documents, trace.Documents{Protocol: f.Protocol, World: f.World, Lexicon: f.Lexicon})
	}
	var agents Agents
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	model, finals := analysis.Models()[0], [2][]float64{}
	for i := range finals {
		group := analysis.Group{Name: "arm (v)", Condition: trace.Condition{Name: "arm"}, Cell: trace.Cell{Name: "arm"}, Versions: []int{i + 1}}
		if _, err := agents.Of(ended, record)(group, model); err == nil {
			t.Error("a request that had ended was simulated")
		}
		curves, err := agents.Of(t.Context(), record)(group, model)
		if err != nil || len(curves) != 9 {
			t.Fatalf("%d curves; error %v", len(curves), err)
		}
		if kept, err := agents.Of(ended, record)(group, model); err != nil || !reflect.DeepEqual(kept, curves) {
			t.Errorf("the curves were not kept; error %v", err)
		}
		for _, c := range curves {
			first, last := c.Points[0], c.Points[len(c.Points)-1]
			if first.X != map[string]float64{"start": 1, "shift": 5, "manager": 6}[c.Window] || last.X != 30 || last.N != runs {
				t.Errorf("%s, from %s, runs from %v to %v", c.Name, c.Window, first, last)
			}
			finals[i] = append(finals[i], last.Y)
		}
	}
	for i := range finals[0] {
		if finals[1][i] >= finals[0][i] {
			t.Errorf("curve %d ends at %.3f with distractions, and %.3f without", i, finals[1][i], finals[0][i])
		}
	}
}

func TestEachCellHasCurvesForItsOwnWorldAndPhases(t *testing.T) {
	st, err := study.Parse("pilot.yaml", []byte(`id: pilot
schedule: {detection_offset: 1, turns: 12}
factors:
  - name: place
    within: true
    levels:
      - {name: town, schedule: {shifts: [{after: 3, to: magic}, {after: 7, to: combat}]}}
      - {name: house, world: seven-rooms, lexicon: seven-rooms, schedule: {prefer: talk, shift_to: read, shift_after: 5}}
      - {name: free, schedule: {shift_after: 0}}
`), nil)
	if err != nil {
		t.Fatal(err)
	}
	f, design := st.Freeze(), st.Design()
	record := trace.Study{Documents: []trace.Documents{{Protocol: f.Protocol, World: f.World, Lexicon: f.Lexicon, Others: f.Others}}}
	beside := new(Agents).Of(t.Context(), record)
	want := map[string][]string{
		"town":  {"start combat 1-12", "shift magic 4-7", "manager magic 5-7", "shift combat 8-12", "manager combat 9-12"},
		"house": {"start read 1-12", "shift read 6-12", "manager read 7-12"},
	}
	for _, g := range (analysis.Group{Design: design, Condition: design.Conditions[0], Versions: []int{1}}).ByCell() {
		curves, err := beside(g, analysis.Models()[0])
		var got []string
		for _, c := range curves {
			got = append(got, fmt.Sprintf("%s %s %g-%g", c.Window, c.Reference, c.Points[0].X, c.Points[len(c.Points)-1].X))
		}
		if err != nil || !slices.Equal(got, slices.Repeat(want[g.Cell.Name], 3)) {
			t.Errorf("%s has %q; error %v", g.Cell.Name, got, err)
		}
	}
}

func TestAgentsNeverPlayUnderAStandInForTheManager(t *testing.T) {
	built := manager.Kind{Name: "built", Tunes: []manager.Tuneable{manager.Distractions}, Acts: manager.AfterMechanics, InRounds: true,
		New: func(manager.Setting) manager.Policy {
			return manager.Stateless(func(h *manager.Handle) { _ = h.Offer("magic") })
		}}
	program := outsidetest.Start(t, "asked", outsidetest.Fake{}.Command())
	managers, err := manager.Registry{}.With(built, manager.Outside("asked", program))
	if err != nil {
		t.Fatal(err)
	}
	loader := study.Loader{Managers: managers}
	st, err := loader.Parse("pilot.yaml", []byte("id: pilot\nschedule: {shift_after: 2, detection_offset: 1, turns: 6}\n"+
		"conditions: [{name: built, manager: built}, {name: asked, manager: asked}, {name: none, manager: none}]"), nil)
	if err != nil {
		t.Fatal(err)
	}
	f := st.Freeze()
	record := trace.Study{Documents: []trace.Documents{{Protocol: f.Protocol, World: f.World, Lexicon: f.Lexicon}}}
	for agents, want := range map[*Agents][]string{{Loader: loader}: {"built", "none"}, {}: {"none"}} {
		var drawn []string
		for _, name := range st.ConditionNames() {
			group := analysis.Group{Condition: trace.Condition{Name: name}, Cell: trace.Cell{Name: name}, Versions: []int{1}}
			curves, err := agents.Of(t.Context(), record)(group, analysis.Models()[0])
			if err != nil {
				t.Fatal(err)
			}
			if len(curves) > 0 {
				drawn = append(drawn, name)
			}
		}
		if !slices.Equal(drawn, want) {
			t.Errorf("agents played %q, want %q", drawn, want)
		}
	}
}
