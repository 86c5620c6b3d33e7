package mask

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestIdentifiersAreMaskedAndCounted(t *testing.T) {
	for typed, want := range map[string]string{
		"mail Ann.Lee+x@example.org, please":        "mail [email], please",
		"ann (at) example (dot) org":                "[email]",
		"it is ann at example dot co dot uk":        "it is [email]",
		"zoë＠example.org":                           "[email]",
		"[id]@email.prolific.com":                   "[id]@[link]",
		"see https://example.org/?PROLIFIC_PID=a b": "see [link] b",
		"www.example.it and example.com/ann":        "[link] and [link]",
		"id:5F3A9C0B1D2E4F6A7B8C9D0E.":              "id:[id].",
		"0k3x9q7w2m5z8v1t4r6y":                      "[id]",
		"123e4567-e89b-12d3-a456-426614174000":      "[id]",
		"from 192.0.2.17:80":                        "from [address]:80",
		"ip:2001:db8::1 or 2001:db8:0:1:2:3:4:5":    "ip:[address] or [address]",
		"call +44 (0)7700 900-123 now":              "call [phone] now",
		"٠٧٧٠٠٩٠٠١٢٣":                               "[phone]",
		"follow @ann_lee, @bob99 @cyd":              "follow [handle], [handle] [handle]",
	} {
		if got, n := Identifiers(typed); got != want || n != strings.Count(want, "[") {
			t.Errorf("%q: got %q with %d masks, want %q", typed, got, n, want)
		}
	}
}

func TestOrdinaryCommandsAreLeftAlone(t *testing.T) {
	for _, typed := range []string{"go north.take rope", "n.e.s.w", "look.in box", "look at net", "look at the dot on the map", "take 100 coins",
		"say: dead: beef", "wait until 10:30:15", "aaaaaaaaaaaaaaaaaaaaaaaaaaaa", "asdfghjklqwertyuiopzxcvbnm", "@SUM(A1)", "look @ door", "3.14", ""} {
		if got, n := Identifiers(typed); got != typed || n != 0 {
			t.Errorf("%q became %q, with %d masks", typed, got, n)
		}
	}
}

func TestAnIdentifierIsMaskedWhateverSurroundsIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		around := rapid.StringMatching(`[a-z ,.!?"()]{0,12}`)
		secret := rapid.SampledFrom([][2]string{{"kestrel@example.org", "kestrel"}, {"5f3a9c0b1d2e4f6a7b8c9d0e", "9c0b1d"},
			{"07700 900123", "900123"}, {"https://example.org/kestrel", "kestrel"}, {"192.0.2.17", "2.17"}}).Draw(t, "secret")
		typed := around.Draw(t, "before") + " " + secret[0] + around.Draw(t, "after")
		if got, _ := Identifiers(typed); strings.Contains(got, secret[1]) {
			t.Fatalf("%q became %q", typed, got)
		}
	})
}

func TestAnAllowListKeepsOnlyWhatItKnows(t *testing.T) {
	list := Allow([]string{"talk", "Nell", "rope", "take", "name"})
	for typed, want := range map[string]string{
		"Quietly take Nell's rope & talk!":  "Quietly take Nell's rope & talk!",
		"my name is Siobhán O'Kestrel-Wren": "my name is [word] [word]-[word]",
		"take 20 or 21 or 07 or sw1a":       "take 20 or [number] or [number] or [number]",
		"talk to 王小明 🇮🇸":                    "talk to [word] [symbol]",
		"talk to ⓐⓝⓝ":                       "talk to [symbol]",
		"[kestrel]":                         "[symbol][word][symbol]",
	} {
		if got, n := list.Keep(typed); got != want || n != strings.Count(want, "[") {
			t.Errorf("%q: got %q with %d masks, want %q", typed, got, n, want)
		}
	}
	if got, n := list.Keep("talk to [email] x[id]"); got != "talk to [email] [word][id]" || n != 1 {
		t.Errorf("earlier masks: got %q with %d more", got, n)
	}
}

func TestIDsLeavesDatesAndNumbersAsTyped(t *testing.T) {
	got := IDs("5f3a9c0b1d2e4f6a7b8c9d0e: outage on 2026-12-26, turns 21-35 (40-75)")
	if want := "[id]: outage on 2026-12-26, turns 21-35 (40-75)"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestJSONIsMaskedAsItReadsAndNotAsItIsEscaped(t *testing.T) {
	const sent = `{"p":0.123456789,"heard":["hi\nann@example.org","zo\u00eb\uff20example.org","555\u00a0123\u00a04567","\"a\\"]}`
	const want = `{"p":0.123456789,"heard":["hi\n[email]","[email]","[phone]","\"a\\"]}`
	if got := InJSON([]byte(sent)); got != want {
		t.Errorf("got %s", got)
	}
}
