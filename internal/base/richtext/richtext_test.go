package richtext

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"
	"pgregory.net/rapid"
)

func render(t *testing.T, source string) string {
	t.Helper()
	var page strings.Builder
	if err := Write(&page, source); err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(page.String(), "\n", "")
}

func TestWhatMarkdownWouldDropIsShown(t *testing.T) {
	for _, c := range []struct{ source, page, warning string }{
		{"Hi.\n\n<p style=\"color: red\"><strong>You may stop.</strong></p>", "<p>Hi.</p><p>You may stop.</p>", "3 the HTML <p style"},
		{"<div>\nA &amp; B<br>C\n</div>", "<p>A &amp; B</p><p>C</p>", "1 the HTML <div>"},
		{"Ask <a href=\"mailto:a@b.org\">us</a>.", "<p>Ask us (a@b.org).</p>", "1 the HTML <a"},
		{"10<sup>2</sup>", "<p>10^2</p>", "1 the HTML <sup>"},
		{"One<br>two", "<p>One<br>two</p>", ""},
		{"By <your name>, in <a few minutes>.", "<p>By &lt;your name&gt;, in &lt;a few minutes&gt;.</p>", ""},
		{"Hi.\n\n<iframe src=v></iframe>", "<p>Hi.</p><p>&lt;iframe src=v&gt;&lt;/iframe&gt;</p>", "3 the HTML <iframe src=v> does"},
		{"<Title of study>\nYou may stop.", "<p>&lt;Title of study&gt;You may stop.</p>", ""},
		{"<!-- a note\n\nfor us --> Shown.", "<p>Shown.</p>", ""},
		{"<!-- never closed\n\nYou may stop.", "<p>&lt;!-- never closedYou may stop.</p>", ""},
		{"<script>alert(1)</script> Shown.", "<p>Shown.</p>", "1 styles and scripts"},
		{"Hi.\n![Our *crest*](images/crest.png)", "<p>Hi.[Picture: Our <em>crest</em>]</p>", `2 the picture "images/crest.png"`},
		{"![](https://example.org/a.png)", "<p>[Picture: a.png]</p>", `1 the picture "https://example.org/a.png"`},
		{"<img src=a.png alt=Crest>", "<p>[Picture: Crest]</p>", `1 the picture "a.png"`},
		{"![Dot](data:image/png;base64,AA==)", `<p><img src="data:image/png;base64,AA==" alt="Dot"></p>`, ""},
		{"[Sheet](info.pdf)", `<p><a href="info.pdf">Sheet</a></p>`, `1 the link to "info.pdf"`},
		{"[Contact]: lab@example.org", "<p>[Contact]: lab@example.org</p>", ""},
		{"[Us]\n\n[us]: https://example.org\n[//]: # (a note)", `<p><a href="https://example.org">Us</a></p>`, ""},
		{"~~~ Thank you ~~~", "<p>Thank you ~~~</p><pre><code></code></pre>", "1 the marks before"},
		{"| A |\n|---|\n| 1 | 2 |\n| 3 |", "<table><thead><tr><th>A</th></tr></thead><tbody><tr><td>1 | 2</td></tr>" +
			"<tr><td>3</td></tr></tbody></table>", "3 the row has more cells"},
		{"---\ntitle: \"Taking part\"\noutput:\n  pdf: default\n---\n\n![A](a.png)", "<p>[Picture: A]</p>", "7 the picture"},
		{"#\u00a0Pay\n\n-\u00a0£2\u00a0each", "<h1>Pay</h1><ul><li>£2\u00a0each</li></ul>", ""},
		{"Hi.\n\n\tYou may stop.", "<p>Hi.</p><pre><code>You may stop.</code></pre>", "3 the line is indented"},
		{">18 years old", "<blockquote><p>18 years old</p></blockquote>", `1 the ">" before`},
		{"A 2*3*4 design", "<p>A 2<em>3</em>4 design</p>", "1 the stars between"},
		{"Hi.\n\x1b[0m", "<p>Hi.\x1b[0m</p>", "2 the text holds the control character"},
		{`{\rtf1 Hi}`, `<p>{\rtf1 Hi}</p>`, "1 this is a word processor's file"},
		{"---\ntitle: A\n---", "", "1 the text is only front matter"},
		{"---\nImportant: you may stop.\n\n---", "<hr><p>Important: you may stop.</p><hr>", ""},
	} {
		if got := render(t, c.source); got != c.page {
			t.Errorf("%q: got %s, want %s", c.source, got, c.page)
		}
		var warnings []string
		for _, w := range Warnings(c.source) {
			warnings = append(warnings, fmt.Sprint(w.Line, " ", w.Cause))
		}
		if got := strings.Join(warnings, "\n"); !strings.HasPrefix(got, c.warning) || len(warnings) != min(len(c.warning), 1) {
			t.Errorf("%q: warned %q, want %q", c.source, got, c.warning)
		}
	}
}

func TestNoWordIsDroppedAndNoHTMLGetsThrough(t *testing.T) {
	pieces := rapid.SampledFrom([]string{" WORD ", " WORD ", " WORD ", "\n", "\n\n", "<p>", "</p>", "<div>",
		"<b onclick='x'>", "<iframe>", "<textarea>", "<script>", "<!--", "<?", "<", ">",
		"![", "[", "]", "](a.png)", "|", "\n|-|\n", "*", "- ", "# ", "    ", "`"})
	allowed := strings.Fields("p br a em strong code pre ul li hr h1 h2 h3 h4 blockquote table thead tbody tr th td")
	for seed := range 2000 {
		source := strings.Join(rapid.SliceOfN(pieces, 1, 12).Example(seed), "")
		page := render(t, source)
		if strings.Count(page, "WORD") != strings.Count(source, "WORD") {
			t.Errorf("%q became %s", source, page)
		}
		for tokens := html.NewTokenizer(strings.NewReader(page)); tokens.Next() != html.ErrorToken; {
			if tag := tokens.Token(); tag.Type == html.StartTagToken && !slices.Contains(allowed, tag.Data) {
				t.Errorf("%q became %s", source, page)
			}
		}
	}
}

func TestMarksAreToldFromOrdinaryStars(t *testing.T) {
	for plain, want := range map[string]string{
		"The **map**": "**map**", "Was it *really* so?": "*really*", "_Not_ this": "_Not_", "A <b>map</b>": "</b>",
		"See [this](https://a.org).": "[this](https://a.org)",
		"2*3*4":                      "", "2 * 3 * 4": "", "f**k and s**t": "", "I felt ____ and ____.": "", "Age* and sex*": "",
		"my_file_name": "", "[laughs](twice)": "", "<5 or >10": "",
	} {
		if got := FirstMark(plain); got != want {
			t.Errorf("%q: got %q, want %q", plain, got, want)
		}
	}
}

func FuzzWrite(f *testing.F) {
	f.Add("---\na: b\n---\n> 1 ![a [b](c) <i>](d)\n\n| a |\n|-|\n| 1*2*3 | <b>c\n\n[e]: f\n\n    g\n~~~ h i\n~~~\n- <div><script>\n")
	f.Fuzz(func(t *testing.T, source string) {
		if page := render(t, source); strings.Contains(strings.ToLower(page), "<script") {
			t.Errorf("%q became %s", source, page)
		}
	})
}

func TestEachWarningInABlockOfHTMLHasItsOwnLine(t *testing.T) {
	var lines []int
	for _, w := range Warnings("<div>\n<style>\np {}\n</style>\n<input type=\"checkbox\">\n<img src=\"a.png\">\n</div>") {
		lines = append(lines, w.Line)
	}
	if want := []int{1, 1, 5, 6}; !slices.Equal(lines, want) { // the style and the div are given the block's first line
		t.Errorf("the warnings are on lines %v, want %v", lines, want)
	}
}
