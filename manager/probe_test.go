package manager

import (
	"slices"
	"testing"

	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/manager/playermodel"
)

// probeRun plays rounds in a room that has type 0. The player draws from wishes, and does nothing if the type is
// absent. It returns each round's offers.
func probeRun(t *testing.T, spec Spec, wishes []int, rounds int) (offers [][]int, st State) {
	t.Helper()
	c := newChooser(t, spec)
	spec, st = spec.WithDefaults(), c.Start()
	for turn := range rounds {
		room := playermodel.Room{Things: []int{1, 0, 0, 0, 0}, Distractions: make([]int, 5)}
		var offered []int
		if c.offer(&st, 1, turn, 0) != nil {
			offered = st.Open.Offered
		}
		if len(offered) > *spec.K || slices.Contains(offered, 0) {
			t.Fatalf("round %d offers %v", turn, offered)
		}
		for _, arm := range offered {
			room.Things[arm], room.Distractions[arm] = 1, 1
		}
		action := wishes[seed.Source{Turn: turn}.For("test").IntN(len(wishes))]
		if room.Things[action] == 0 {
			action = playermodel.NoType
		}
		st.model().Observe(playermodel.Observation{Room: room, Action: action})
		st.settle()
		offers = append(offers, offered)
	}
	return offers, st
}

var fondOfThree = []int{0, 1, 2, 3, 3, 3, 3, 3, 3, 4}

func TestProbeStopsOnceItIsSure(t *testing.T) {
	offers, st := probeRun(t, Spec{Kind: "probe", Budget: new(1000)}, fondOfThree, 150)
	early, late := len(slices.Concat(offers[:10]...)), len(slices.Concat(offers[100:]...))
	if belief := st.Model.Posterior(); early < 20 || late > 0 || belief.Favourite != 3 {
		t.Errorf("offered %d early and %d late, and believes %.2f", early, late, belief.Preference)
	}
}

func TestProbeInDoubtSpendsExactlyItsBudget(t *testing.T) {
	offers, _ := probeRun(t, Spec{Kind: "probe", Budget: new(31), Confidence: new(1.0)}, []int{0, 1, 2, 3, 4}, 60)
	if spent := len(slices.Concat(offers...)); spent != 31 {
		t.Errorf("spent %d", spent)
	}
}

func TestAHigherPriceBuysFewerDistractions(t *testing.T) {
	cheap, _ := probeRun(t, Spec{Kind: "probe", Price: new(0.0001)}, fondOfThree, 80)
	dear, _ := probeRun(t, Spec{Kind: "probe", Price: new(0.002)}, fondOfThree, 80)
	if many, few := len(slices.Concat(cheap...)), len(slices.Concat(dear...)); many < 2*few {
		t.Errorf("spent %d and %d", many, few)
	}
}

func TestACombiningProbeLeavesMoreThingsForAPlayerWhoStays(t *testing.T) {
	for _, c := range []struct{ acts, moves, budget, want int }{
		{0, 4, 300, 1},  // a stay of 6/5 turns
		{5, 3, 300, 2},  // 10/4
		{18, 1, 300, 3}, // 21/2, and k is 3
		{18, 1, 2, 2},
	} {
		probe := newChooser(t, Spec{Kind: "probe", Combine: new(true), Confidence: new(1.0), Budget: &c.budget})
		st := probe.Start()
		room := playermodel.Room{Things: []int{1, 0, 0, 0, 0}, Distractions: make([]int, 5)}
		for _, action := range append(make([]int, c.acts), slices.Repeat([]int{playermodel.NoType}, c.moves)...) {
			st.model().Observe(playermodel.Observation{Room: room, Action: action})
		}
		probe.offer(&st, 1, 1, 0)
		if spent := stored[int](st.Own); spent != c.want {
			t.Errorf("%+v: it spent %d", c, spent)
		}
	}
}

func TestWatchProbesAtItsRateWhatTheRoomLacks(t *testing.T) {
	w, offered := newWatch(5), []int(nil)
	w.Exposure = []int{0, 9, 2, 9, 1}
	for turn := range 10 {
		order := seed.Source{Turn: turn}.For("test").Perm(5)
		offered = append(offered, w.probes(1.5, []bool{true, false, false, false, false}, order)...)
	}
	if len(offered) != 15 || slices.ContainsFunc(offered, func(arm int) bool { return arm != 4 && arm != 2 }) {
		t.Errorf("offered %v", offered)
	}
}
