package survey

import (
	"math"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func TestNumbersAreReadAsPeopleTypeThem(t *testing.T) {
	for want, forms := range map[string][]string{
		"2.5":       {"2.5", "2,5", " 2,50 ", "+2.5", "٢٫٥", "۲٫۵", "२.५", "２．５", "２。５", "๒,๕", "\u200f2,5\u200e"},
		"0.5":       {".5", ",5", "0,500", "0.500"},
		"5":         {"5", "5.", "005", "𝟝"},
		"0":         {"0", "-0", "−0,0"},
		"-3":        {"-3", "−3", "–3", "－３", "ー３", "- 3"},
		"1000":      {"1000", "1 000", "1\u00a0000", "1\u202f000", "1'000", "1’000", "١٬٠٠٠", "1,000.00", "1.000,00"},
		"1.125":     {"1.125", "1,1250"},
		"1234.567":  {"1234,567", "1 234,567", "1,234.567", "1.234,567"},
		"-1500.25":  {"-1,500.25", "−1.500,25", "-1 500,25"},
		"1250000":   {"1,250,000", "1.250.000", "1 250 000", "12,50,000"},
		"123456789": {"१२३४५६७८९"},
	} {
		for _, typed := range forms {
			answers, problem := new(Item).readNumber(typed)
			if problem != "" || answers[0].Value != want || plain(*answers[0].Number) != want {
				t.Errorf("%q: got %+v, %q; want %s", typed, answers, problem, want)
			}
		}
	}
}

func TestANumberThatCouldBeEitherOfTwoIsAskedAbout(t *testing.T) {
	for typed, want := range map[string][2]string{
		"1,500": {"1500", "1,5"}, "1.500": {"1500", "1.5"}, "25,000": {"25000", "25"}, "−1,125": {"-1125", "-1,1250"},
	} {
		if _, problem := new(Item).readNumber(typed); !strings.HasPrefix(problem, "Do you mean "+want[0]+" or "+want[1]+"?") {
			t.Errorf("%s: got %q", typed, problem)
		}
		for _, offered := range want {
			if _, problem := new(Item).readNumber(offered); problem != "" {
				t.Errorf("%s was offered, and then got %q", offered, problem)
			}
		}
	}
	if answers, problem := (&Item{Max: new(168.0)}).readNumber("1.500"); problem != "" || answers[0].Value != "1.5" {
		t.Errorf("1.500 of at most 168: got %+v, %q", answers, problem)
	}
}

func TestWhatIsNotOneNumberIsNeverStoredAsOne(t *testing.T) {
	for _, typed := range []string{"2-3", "2 5", "1,2,3", "1,50,0", "1.000.5", "1,000,5", "1 000.000,5", "5'11", "2²", "1½", "1/2",
		"3 hours", "£5", "50%", "1e3", "0x10", "NaN", "Inf", "-", ".", "--1", "+-1", "9007199254740993", strings.Repeat("9", 400)} {
		if answers, problem := new(Item).readNumber(typed); problem == "" {
			t.Errorf("%q was read as %s", typed, answers[0].Value)
		}
	}
}

func TestEveryScriptsDigitsComeInRunsOfTen(t *testing.T) {
	next := rune(0)
	for r := range rune(unicode.MaxRune) {
		if unicode.IsDigit(r) {
			if digitValue(r) != next {
				t.Fatalf("%U is read as %d, want %d", r, digitValue(r), next)
			}
			next = (next + 1) % 10
		}
	}
}

func TestAnOptionWithALineBreakCanBeChosen(t *testing.T) {
	form := Form{Items: []Item{{Row: Row{ID: "q"}, Kind: Single, Options: []string{"No", "Yes,\nat times\n"}}}}
	answers, problems := form.Read(Submission{Values: map[string][]string{"q": {"Yes,\r\nat times\r\n"}}})
	if len(problems) > 0 || *answers[0].Number != 2 {
		t.Errorf("got %+v, %v", answers, problems)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(uint64(1), "Yes", "A|C", "2,5", "Agree", "Nothing\r\nto add")
	f.Add(uint64(2), "No", "D", "−1 000,5", "Agree|Neither", "\xff")
	f.Add(uint64(3), "", "", "١٬٥٠٠", "", "")
	f.Fuzz(func(t *testing.T, seed uint64, played, which, number, rating, note string) {
		form := sample(t)
		form.Items = append(form.Items, Item{Row: Row{ID: "any"}, Kind: Number}, Item{Row: Row{ID: "note"}, Kind: Text})
		values := map[string][]string{}
		for id, sent := range map[string]string{"played": played, "which": which, "hours": number, "any": number,
			"a": rating, "b": "Agree", "c": rating, "note": note} {
			values[id] = strings.Split(sent, "|")
		}
		answers, problems := form.Read(Submission{Seed: seed, Values: values})
		for id := range problems {
			if !form.Asks(id) {
				t.Errorf("a problem with %q could not be shown", id)
			}
		}
		for _, a := range answers {
			item := find(form.Items, a.Item)
			switch {
			case problems[a.Item] != "":
				t.Errorf("%+v has a problem too", a)
			case a.Number == nil:
				if utf8.RuneCountInString(a.Value) > MaxText {
					t.Errorf("%s is too long", a.Item)
				}
			case math.IsNaN(*a.Number) || math.IsInf(*a.Number, 0):
				t.Errorf("%s is %v", a.Item, *a.Number)
			case a.Kind == Number:
				again, problem := item.readNumber(a.Value)
				if problem != "" || *again[0].Number != *a.Number || !item.allows(*a.Number) {
					t.Errorf("%q is stored as %s, which reads as %+v, %q", number, a.Value, again, problem)
				}
			case item != nil && item.Options[int(*a.Number)-1] != a.Value:
				t.Errorf("%q is not option %v", a.Value, *a.Number)
			}
		}
	})
}
