package designer

import (
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/waylay-study/waylay/internal/stage/survey"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

// press sends a form as a browser would, with a button and some fields changed, given as pairs of a path and a value.
func press(t *testing.T, f *Form, action string, changes ...string) *Form {
	t.Helper()
	values := submitted(f)
	for pair := range slices.Chunk(changes, 2) {
		if field := f.Field(pair[0]); field == nil || field.Fixed {
			t.Fatalf("the page has no field %s", pair[0])
		}
		values.Set(pair[0], pair[1])
	}
	next := Read(shipped, "a", values, nil)
	next.Edit(action)
	return next
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

const twoArms = `{id: a, conditions: [{name: on, manager: {kind: cucb, k: 3}, aids: {map: false}}, {name: off, manager: none}]`

func TestConditionsBecomeAFactorAndComeBack(t *testing.T) {
	before := parse(t, twoArms+"}")
	f := press(t, Open(shipped, before), "add factors")
	f = press(t, f, "add factors", "factors[0].name", "policy")
	s := valid(t, press(t, f, "", "factors[1].name", "rate", "factors[1].levels[0].name", "high", "factors[1].levels[1].name", "low",
		"factors[1].levels[1].distractions.success_rate", "0"))
	same(t, "conditions", s.ConditionNames(), []string{"on-high", "on-low", "off-high", "off-low"})
	first, second := s.Cells()[0], s.Cells()[1]
	same(t, "the first two cells", []any{*second.Manager.K, second.Aids.Map, first.Distractions.SuccessRate, second.Distractions.SuccessRate},
		[]any{3, false, 0.8, 0.0})

	back := valid(t, press(t, press(t, press(t, Open(shipped, s), "remove factors[1]"), "remove factors[0]"), ""))
	same(t, "the study", string(back.Freeze().Protocol), string(before.Freeze().Protocol))
}

func TestOneShiftBecomesSeveralAndComesBack(t *testing.T) {
	before := parse(t, "{id: a, schedule: {shift_after: 15, shift_to: magic}, prompts: {shift: Cast spells.}}")
	f := press(t, Open(shipped, before), "add schedule.shifts")
	s := valid(t, press(t, f, "", "schedule.shifts[1].after", "40", "schedule.shifts[1].to", "combat"))
	same(t, "shifts", *s.Schedule.Several, []trace.ScheduledShift{{After: 15, To: "magic", Prompt: "Cast spells."}, {After: 40, To: "combat"}})
	same(t, "warnings", len(s.Warnings()), 0)

	back := valid(t, press(t, press(t, press(t, Open(shipped, s), "remove schedule.shifts[1]"), "remove schedule.shifts[0]"), ""))
	same(t, "the study", string(back.Freeze().Protocol), string(before.Freeze().Protocol))
}

func TestAConditionsShiftsBeginAsThoseThatItHad(t *testing.T) {
	const shifts = "conditions[1].schedule.shifts"
	f := press(t, Open(shipped, parse(t, twoArms+"}")), "add "+shifts, "conditions[1].schedule.shift_to", "magic")
	s := valid(t, press(t, f, "", shifts+"[1].after", "40", shifts+"[1].to", "combat"))
	same(t, "its shifts", *s.Cells()[1].Schedule.Several, []trace.ScheduledShift{{After: 20, To: "magic"}, {After: 40, To: "combat"}})
	same(t, "the other's phases", len(s.Cells()[0].Schedule.Phases()), 2)
}

func TestLevelsThatChangedTheShiftFollowTheStudyToSeveral(t *testing.T) {
	f := Open(shipped, parse(t, "{id: a, factors: [{name: target, levels: [craft, {name: spell, schedule: {shift_to: magic}}]}]}"))
	const spell = "factors[0].levels[1].schedule.shifts[1]"
	s := valid(t, press(t, press(t, f, "add schedule.shifts"), "",
		"schedule.shifts[1].after", "40", "schedule.shifts[1].to", "combat", spell+".after", "50", spell+".to", "stealth"))
	same(t, "craft", *s.Cells()[0].Schedule.Several, []trace.ScheduledShift{{After: 20, To: "crafting"}, {After: 40, To: "combat"}})
	same(t, "spell", *s.Cells()[1].Schedule.Several, []trace.ScheduledShift{{After: 20, To: "magic"}, {After: 50, To: "stealth"}})
}

func TestAWithinFactorBringsItsBlocksAndTakesThemAway(t *testing.T) {
	const ask = ", items: [{kind: text, text: Why, id: "
	before := parse(t, twoArms+", stages: [consent, play, {kind: questionnaire, id: mid, during: [9]"+ask+"q}]}, "+
		"{kind: questionnaire, id: end"+ask+"r}]}, debrief]}")
	f := press(t, Open(shipped, before), "add factors")
	f = press(t, f, "show factors", "factors[0].name", "policy", "factors[0].within", On)
	s := valid(t, press(t, press(t, f, "in stages[2]"), ""))
	same(t, "stops", s.Design().Stages, []string{"consent", "play", "end", "play", "end", "debrief"})
	same(t, "questionnaires in the second block", len(s.During(study.Assignment{Condition: "all"}, 2, 9)), 1)

	out := valid(t, press(t, press(t, Open(shipped, s), "out stages[1].stages[2]"), ""))
	same(t, "stops", out.Design().Stages, []string{"consent", "play", "play", "end", "debrief"})
	back := valid(t, press(t, press(t, Open(shipped, s), "remove factors[0]"), ""))
	same(t, "the study", string(back.Freeze().Protocol), string(before.Freeze().Protocol))
}

func TestMenusAndButtonsSuitWhereAnEntryIs(t *testing.T) {
	f := Open(shipped, parse(t, "{id: a, factors: [{name: f, within: true, levels: [a, b]}]}"))
	f = press(t, press(t, f, "add stages[1].stages"), "add stages")
	for _, c := range []struct {
		path         string
		kinds, verbs []string
	}{
		{"stages[1].stages[0]", study.BlockStageKinds(), []string{"down", "remove"}},
		{"stages[1].stages[1]", study.BlockStageKinds(), []string{"up", "out", "remove"}},
		{"stages[1].stages[1].items[0]", survey.Kinds(), []string{"remove"}},
		{"stages[2]", study.StageKinds(), []string{"up", "in", "remove"}},
		{"stages[2].items[0]", survey.Kinds(), []string{"remove"}},
	} {
		var kinds, verbs []string
		for _, choice := range f.Field(c.path + ".kind").Choices {
			kinds = append(kinds, choice.Value)
		}
		for _, button := range f.Field(c.path).Buttons() {
			verbs = append(verbs, button.Verb)
		}
		same(t, c.path, [][]string{kinds, verbs}, [][]string{c.kinds, c.verbs})
	}
}

func TestAConditionShowsOnlyWhatItChanges(t *testing.T) {
	var shown []string
	for _, change := range Open(shipped, parse(t, twoArms+"}")).Field("conditions").all() {
		if made, _ := change.Settings(); change.IsChange && change.parent.Varies() {
			for _, setting := range made {
				shown = append(shown, setting.Path+"="+setting.Value)
			}
		}
	}
	same(t, "changes", shown, []string{"conditions[0].aids.map=false"})
}

func TestAConditionsOwnFilesMoveWithItAndAreImported(t *testing.T) {
	read := func(name string) File {
		data, err := os.ReadFile("../../../examples/worlds/night-museum/" + name)
		if err != nil {
			t.Fatal(err)
		}
		return File{name, data}
	}
	world, lexicon := read("world.yaml"), read("lexicon.yaml")
	file := File{"s.yaml", []byte(`{id: a, manager: none, schedule: {shift_after: 0}, conditions: [{name: town},
  {name: museum, world: {file: my/world.yaml}, lexicon: {file: my/lexicon.yaml}}]}`)}
	for _, c := range []struct {
		others []File
		want   string
	}{
		{[]File{world}, "names the lexicon file my/lexicon.yaml"},
		{[]File{world, lexicon, {"stray.yaml", nil}}, "called stray.yaml"},
	} {
		if _, err := Import(shipped, "", Uploads{"study": {file}, "others": c.others}, nil); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("want %q, got %v", c.want, err)
		}
	}
	s, err := Import(shipped, "", Uploads{"study": {file}, "others": {lexicon, world}}, nil)
	if err != nil {
		t.Fatal(err)
	}

	// The other condition gets a different world of the same name.
	values := submitted(press(t, Open(shipped, s), "up conditions[1]"))
	values.Set("conditions[1].world", On)
	values.Set("conditions[1].lexicon", On)
	other := File{"my/world.yaml", append([]byte("# another\n"), world.Data...)}
	edited := valid(t, Read(shipped, "a", values, Uploads{"conditions[1].world.file.upload": {other}, "conditions[1].lexicon.file.upload": {lexicon}}))
	same(t, "the museum's world", edited.File("world", *edited.Conditions[0].World), world.Data)
	same(t, "the town's world", edited.File("world", *edited.Conditions[1].World), other.Data)

	broken := Read(shipped, "a", submitted(Open(shipped, s)), Uploads{"conditions[1].world.file.upload": {{"bad.yaml", []byte("rooms: 7")}}})
	if broken.Study() != nil || broken.Field("conditions[1].world.file").Problems == nil {
		t.Errorf("a broken world gave %+v", broken.Problems)
	}
}

func TestAShiftPromptBesideSeveralShiftsStaysInSight(t *testing.T) {
	const shifts = "prompts: {shift: Cast spells.}, schedule: {shifts: [{after: 9, to: magic}]}"
	for path, file := range map[string]string{
		"prompts.shift":               "{id: a, " + shifts + "}",
		"conditions[0].prompts.shift": "{id: a, conditions: [{name: b, " + shifts + "}]}",
	} {
		s := parse(t, file)
		f := typeIn(s)
		same(t, "the study", string(valid(t, f).Freeze().Protocol), string(s.Freeze().Protocol))
		same(t, "warnings beside "+path, len(f.Field(path).Warnings), 1)
	}
}

func TestTheLastShiftOfAListKeepsItsOffset(t *testing.T) {
	f := Open(shipped, parse(t, "{id: a, schedule: {shifts: [{after: 9, to: magic, detection_offset: 0}]}}"))
	s := valid(t, press(t, press(t, f, "remove schedule.shifts[0]"), ""))
	same(t, "the turn of the shift, and its offset", []int{s.Schedule.ShiftAfter, s.Schedule.DetectionOffset}, []int{9, 0})
}
