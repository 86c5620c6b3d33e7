package textfile

import (
	"strings"
	"testing"
)

func TestUnicodeIsReadWithoutAWarning(t *testing.T) {
	for name, file := range map[string]string{
		"UTF-8":                  "a£\n",
		"UTF-8, marked":          "\uFEFFa£\r\n",
		"UTF-8, marked twice":    "\uFEFF\uFEFFa£\r",
		"UTF-16 LE":              "\xff\xfea\x00\xa3\x00\n\x00",
		"UTF-16 BE":              "\xfe\xff\x00a\x00\xa3\x00\n",
		"UTF-16 LE with no mark": "a\x00\xa3\x00\n\x00",
		"UTF-16 BE with no mark": "\x00a\x00\xa3\x00\n",
	} {
		text, err := Decode([]byte(file))
		if _, warned := NotUnicode([]byte(file)); text != "a£\n" || err != nil || warned {
			t.Errorf("%s: %q, %v, warned: %v", name, text, err, warned)
		}
	}
}

func TestAFileThatIsNotUnicodeIsWarnedOfWithAWordAsItWasRead(t *testing.T) {
	for _, c := range []struct {
		name, file string
		line       int
		shown      string
	}{
		{"one stray byte", "You are paid £2.25.\r\nIt\x92s short.", 2, `"It’s" here and "Â£2.25." on line 1`},
		{"after a mark", "\uFEFFcaf\xe9", 1, `"café" here`},
		{"Windows-1251", "a\n\nb: \xc4\xe0", 3, `"Äà" here`},
		{"Mac Roman", "a\rcaf\x8e,b", 2, `"cafŽ" here`},
	} {
		w, warned := NotUnicode([]byte(c.file))
		if !warned || w.Line != c.line || !strings.HasSuffix(w.Cause, "which gives "+c.shown) {
			t.Errorf("%s: %+v", c.name, w)
		}
		word := strings.Split(c.shown, `"`)[1]
		if text, err := Decode([]byte(c.file)); err != nil || !strings.Contains(text, word) {
			t.Errorf("%s was read as %q: %v", c.name, text, err)
		}
	}
}
