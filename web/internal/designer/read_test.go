package designer

import (
	"net/url"
	"reflect"
	"strings"
	"testing"

	"github.com/waylay-study/waylay/study"
)

func TestNoBreakSpacesSurviveAnUntouchedForm(t *testing.T) {
	s, err := study.Parse("s.yaml", []byte(`{id: a, title: "A\_game", consent: {file: c.md}}`),
		func(string) ([]byte, error) { return []byte("You are paid 2\u00a0€."), nil })
	if err != nil {
		t.Fatal(err)
	}
	if back := valid(t, typeIn(s)); !reflect.DeepEqual(s.Freeze(), back.Freeze()) || back.Consent.Text != "You are paid 2\u00a0€." {
		t.Errorf("got %s", back.Freeze().Protocol)
	}
}

// FuzzRead lays any fields over a valid form, with any upload and any button. The form must give a study or say why
// not, and a study must load once stored, and survive its own form.
func FuzzRead(f *testing.F) {
	const smallWorld = "world: seven-rooms\nlexicon: seven-rooms\nschedule: {prefer: talk, shift_to: look, " // which loads quickly
	s, err := study.Parse("s.yaml", []byte(strings.Replace(everything, "schedule: {", smallWorld, 1)), nil)
	if err != nil {
		f.Fatal(err)
	}
	base := submitted(Open(shipped, s))
	f.Add("", "", []byte(nil))
	f.Add("title=%22a%0D%0A%00%FF+%23b&minutes=1e9", "add stages", []byte(nil))
	f.Add("consent.text=---%0Aa:+b%0A---%0A<p>![](a)%C2%A0b&prolific.reward=2.255", "remove conditions[0]", []byte(nil))
	f.Add("conditions[2]=true&conditions[2].manager.kind=adaptive&conditions[2].manager.rules[0]=true", "up stages[1]", []byte(nil))
	f.Add("stages[3].kind=judging&stages[3].stimuli[0]=true&world.name=&world.file.data=AA", "down stages[9]", []byte(nil))
	f.Add("title=a%09b%E2%80%A8c%C2%85&stages[1].items[0].options=Yes%0A%C2%A0No%1A%0A12:30%EF%B7%90&consent.text=a%0D%0Db+%0A%09c", "", []byte(nil))
	f.Add("lexicon.file=w.yaml", "show world", []byte("title: A\nrooms: [{id: a}]"))
	f.Fuzz(func(t *testing.T, query, action string, world []byte) {
		values, _ := url.ParseQuery(query) // it keeps the pairs that are well formed
		for name := range base {
			if !values.Has(name) {
				values[name] = base[name]
			}
		}
		uploads := Uploads{}
		if len(world) > 0 {
			uploads["world.file.upload"] = []File{{"w.yaml", world}}
		}
		form := Read(shipped, "fuzzed", values, uploads)
		form.Edit(action)
		got := form.Study()
		if (got == nil) != (len(form.Problems) > 0) {
			t.Fatalf("a study: %v, with the problems %+v", got != nil, form.Problems)
		}
		if got == nil {
			return
		}
		stored, err := study.Thaw(got.Freeze())
		if err != nil || stored.ID != "fuzzed" {
			t.Fatalf("%v:\n%s", err, got.Freeze().Protocol)
		}
		if back := valid(t, typeIn(stored)); !reflect.DeepEqual(got.Freeze(), back.Freeze()) {
			differences, _ := Differences(got, back)
			t.Errorf("an untouched form changed %+v", differences)
		}
	})
}
