package e2e

import (
	"bytes"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"golang.org/x/net/html"

	"github.com/waylay-study/waylay/examples"
)

// designerTab is a browser without JavaScript, which sends a page's form as it stands.
type designerTab struct {
	t      *testing.T
	client *http.Client
	base   string
	Status int
	Body   string
	Files  map[string]string // for the next Press, by control
}

func newTab(t *testing.T, s *server) *designerTab {
	jar, err := cookiejar.New(nil)
	check(t, err)
	return &designerTab{t: t, client: &http.Client{Jar: jar}, base: s.URL}
}

// designerSignedIn makes the server's first account.
func designerSignedIn(t *testing.T, s *server) *designerTab {
	d := newTab(t, s)
	return d.arrive(d.client.PostForm(s.invitation(s.Log), url.Values{"name": {"ada"}, "password": {researcherPassword}}))
}

func (d *designerTab) arrive(response *http.Response, err error) *designerTab {
	d.t.Helper()
	check(d.t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	check(d.t, err)
	return &designerTab{t: d.t, client: d.client, base: d.base, Status: response.StatusCode, Body: string(body), Files: map[string]string{}}
}

// Open loads a path under /admin in a new tab.
func (d *designerTab) Open(path string) *designerTab {
	d.t.Helper()
	return d.arrive(d.client.Get(d.base + "/admin" + path))
}

// controls reads the form whose action ends so. The confirming button is under "confirm-button".
func (d *designerTab) controls(action string) (to string, values url.Values) {
	d.t.Helper()
	page, err := html.Parse(strings.NewReader(d.Body))
	check(d.t, err)
	attributes := func(n *html.Node) url.Values {
		a := url.Values{}
		for _, pair := range n.Attr {
			a.Set(pair.Key, pair.Val)
		}
		return a
	}
	for form := range page.Descendants() {
		if to = attributes(form).Get("action"); form.Data != "form" || !strings.HasSuffix(to, action) {
			continue
		}
		values = url.Values{}
		for n := range form.Descendants() {
			switch a := attributes(n); {
			case a.Get("type") == "file", (a.Get("type") == "checkbox" || a.Get("type") == "radio") && !a.Has("checked"):
			case n.Data == "input":
				values.Set(a.Get("name"), a.Get("value"))
			case n.Data == "textarea" && n.FirstChild != nil:
				values.Set(a.Get("name"), strings.ReplaceAll(n.FirstChild.Data, "\n", "\r\n"))
			case n.Data == "option" && a.Has("selected"):
				values.Set(attributes(n.Parent).Get("name"), a.Get("value"))
			case a.Get("name") == "confirm":
				values.Set("confirm-button", a.Get("value"))
			}
		}
		return to, values
	}
	d.t.Fatalf("no form posts to %s in:\n%s", action, d.Body)
	return "", nil
}

// Press sends a form with some changes, given as pairs of a name and a value.
func (d *designerTab) Press(action string, changes ...string) *designerTab {
	d.t.Helper()
	to, values := d.controls(action)
	for pair := range slices.Chunk(changes, 2) {
		values.Set(pair[0], pair[1])
	}
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for name := range values {
		check(d.t, form.WriteField(name, values.Get(name)))
	}
	for name, text := range d.Files {
		file, err := form.CreateFormFile(name, "my-"+name+".yaml")
		check(d.t, err)
		_, err = io.WriteString(file, text)
		check(d.t, err)
	}
	check(d.t, form.Close())
	return d.arrive(d.client.Post(d.base+to, form.FormDataContentType(), &body))
}

func (d *designerTab) With(control, text string) *designerTab {
	d.Files[control] = text
	return d
}

func (d *designerTab) Value(name string) string {
	d.t.Helper()
	_, values := d.controls("/design")
	return values.Get(name)
}

func (d *designerTab) Confirm(changes ...string) *designerTab {
	d.t.Helper()
	return d.Press("/design", append(changes, "confirm", d.Value("confirm-button"))...)
}

func (d *designerTab) Says(status int, words ...string) *designerTab {
	d.t.Helper()
	equal(d.t, "status", d.Status, status)
	for _, want := range words {
		if !strings.Contains(html.UnescapeString(d.Body), want) {
			d.t.Errorf("want %q in:\n%.4000s", want, d.Body)
		}
	}
	return d
}

func museumFile(t *testing.T, name string) string {
	data, err := os.ReadFile("../examples/worlds/night-museum/" + name + ".yaml")
	check(t, err)
	return string(data)
}

func TestDesignerKeepsEveryTemplateWhole(t *testing.T) {
	d := designerSignedIn(t, serve(t))
	for _, example := range examples.List() {
		id := "from-" + example.Name
		form := d.Open("/new").Says(200, example.About).Press("/new", "from", "template:"+example.Name, "id", id)
		form.Press("/design").Says(200, "Nothing had changed")
		form.Press("/design", "minutes", "599").Says(200, "Saved as version 2")
		first := d.Open("/s/" + id + "/versions/1/study.yaml").Body
		want := regexp.MustCompile(`(?m)^minutes: \d+`).ReplaceAllString(first, "minutes: 599")
		equal(t, id, d.Open("/s/"+id+"/versions/2/study.yaml").Body, want)
		d.Open("/s/"+id+"/design/import").With("study", want).Press("/import").Says(200, "Nothing had changed")
	}
}

func TestDesignerCopiesWithoutCodesAndOnlyWithARole(t *testing.T) {
	d := designerSignedIn(t, serve(t, pilot()))
	start := d.Open("/new")
	start.Press("/new", "from", "study:pilot", "id", "My study").Says(422, "cannot be used as a name", `value="My study"`)
	start.Press("/new", "from", "study:pilot", "id", "pilot").Says(422, "already")
	start.Press("/new", "from", "template:nothing", "id", "x").Says(422, "no such template")
	start.Press("/new", "from", "study:nothing", "id", "x").Says(422, "no such template")
	form := start.Press("/new", "from", "study:pilot", "id", "second")
	equal(t, "code", form.Value("completion.completed"), "")
	equal(t, "condition", form.Value("conditions[0].name"), "adaptive")
	form.Press("/design", "id", pilotID, "title", "Renamed").Says(200, "Saved as version 2")
	d.Open("/s/pilot/versions/2/study.yaml").Says(404)

	link := welcomePath.FindString(d.Open("/s/second/access").Press("/access", "name", "bo", "role", "analyst").Body)
	bo := d.arrive(d.client.PostForm(d.base+link, url.Values{"password": {researcherPassword}}))
	bo.Open("/new").Press("/new", "from", "study:pilot", "id", "third").Says(422, "no such template")
	bo.Open("/s/second/design").Says(403)
	bo.Open("/s/pilot/versions/1/study.yaml").Says(404)
}

func TestDesignerImportsAndKeepsOwnFiles(t *testing.T) {
	d := designerSignedIn(t, serve(t))
	text, world, lexicon := museumFile(t, "study")+"consent: {file: words.md}\n", museumFile(t, "world"), museumFile(t, "lexicon")
	d.Open("/new").Press("/import").Says(422, "choose one")
	d.Open("/new").With("study", "id: a\nminuets: 3").Press("/import").Says(422, "my-study.yaml:2", `did you mean "minutes"?`)
	d.Open("/new").With("study", "id: a").With("world", world).Press("/import").Says(422, "names no world file")
	start := d.Open("/new").With("study", text)
	start.Press("/import").Says(422, "names the world file world.yaml", "names the consent file words.md")
	form := start.With("world", world).With("lexicon", lexicon).With("consent", "Do you **agree**?\r\n").Press("/import")
	form.Says(200, "<strong>agree</strong>").Press("/design").Says(200, "Nothing had changed")

	const museum = "/s/night-museum"
	d.Open(museum+"/design").With("world.file.upload", "rooms: 7").Press("/design").Says(422, "my-world.file.upload.yaml:1")
	refused := form.With("world.file.upload", world+"# mine\n").Press("/design", "minutes", "soon").Says(422, "not a whole number")
	refused.Press("/design", "minutes", "5").Says(200, "Saved as version 2")
	equal(t, "world", d.Open(museum+"/versions/2/world.yaml").Body, world+"# mine\n")
	equal(t, "lexicon", d.Open(museum+"/versions/2/lexicon.yaml").Body, lexicon)
	d.Open(museum).Says(200, museum+"/versions/2/world.yaml", "From version 1")
	d.Open(museum+"/versions/2").Says(200, "<ins># mine</ins>", "<del>minutes: 15</del>")
	d.Open(museum+"/design/import").With("study", "id: other").Press("/import").Says(422, "an ID cannot change")
}

func TestDesignerNeverOverwritesSilently(t *testing.T) {
	d := designerSignedIn(t, serve(t, pilot()))
	mine, theirs := d.Open("/s/pilot/design"), d.Open("/s/pilot/design")
	mine = mine.Press("/design", "title", "<b>Mine</b>").Says(200, "Check your changes")
	contains(t, mine.Body, "<ins>title: &lt;b&gt;Mine&lt;/b&gt;</ins>")
	mine.Confirm("minutes", "16").Says(200, "<ins>minutes: 16</ins>") // a confirmation covers only what was shown
	theirs.Press("/design", "places", "30").Confirm().Says(200, "Saved as version 2")

	mine = mine.Confirm().Says(409, "saved by ada", "<ins>places: 30</ins>", "<del>places: 30</del>")
	equal(t, "title", mine.Value("title"), "<b>Mine</b>")
	mine.Press("/design").Says(409)
	mine.Confirm().Says(200, "Saved as version 3")
	d.Open("/s/pilot/design").Press("/design", "completion.completed", "").Confirm().Says(422, "would shut participants out")
	d.Open("/s/pilot/design/import").With("study", pilot()).Press("/import").Says(200, "Check your changes").Confirm().Says(200, "Saved as version 4")
}

func TestDesignerTakesALongQuestionnaire(t *testing.T) {
	var items []string
	for i := range 150 {
		items = append(items, fmt.Sprintf("{id: q%d, kind: single, text: Well?, options: [a, b]}", i))
	}
	d := designerSignedIn(t, serve(t, pilot("stages: [consent, play, {kind: questionnaire, id: long, items: ["+strings.Join(items, ", ")+"]}]")))
	d.Open("/s/pilot/design").Press("/design").Says(200, "Nothing had changed")
}

func TestDesignerInABrowser(t *testing.T) {
	s, b := serve(t), newBrowser(t)
	d := designerSignedIn(t, s)
	signIn := func(b *browser) {
		b.Goto(s.URL + "/admin/signin")
		b.Type("[name=name]", "ada")
		b.Type("[name=password]", researcherPassword)
		b.Press(kb.Enter)
		b.WaitText("h1", "Studies")
	}
	field := func(path string) string { return fmt.Sprintf("[name=%q]", path) }
	set := func(path, value string) {
		b.WaitVisible(field(path))
		b.Fill(path, value)
	}
	press := func(action string) { b.Click(fmt.Sprintf("button[value=%q]", action)) }

	signIn(b)
	b.Click(`a[href="/admin/new"]`)
	b.Type("#new-id", "not an ID")
	b.Axe("new")
	b.Press(kb.Enter)
	b.WaitVisible("#problem-new")
	set("id", "mine")
	b.Press(kb.Enter)
	b.WaitText("#save-state", "Version 1")
	b.Axe("design")

	set("conditions[1].manager.kind", "epsilon-greedy")
	set("conditions[1].manager.epsilon", "7")
	press("add stages")
	set("stages[4].id", "mood")
	const item = "stages[4].items[0]"
	set(item+".kind", "likert")
	set(item+".id", "feelings")
	set(item+".text", "How was it?")
	equal(t, "a grid's lowest answer is shown", eval[bool](b, element(field(item+".min"))+".checkVisibility()"), false)
	press("add " + item + ".rows")
	set(item+".rows[0].id", "fun")
	b.Type(field(item+".rows[0].text"), "It was fun")
	b.Press(kb.Enter) // saves, and neither adds nor removes
	b.WaitText("#problems", "Condition 2 › Manager › Chance of a random choice")
	b.Axe("design-refused")
	b.Click("#problems a")
	b.Wait(`document.activeElement.name === "conditions[1].manager.epsilon"`)
	set("conditions[1].manager.epsilon", "0.3")

	other := b.NewTab()
	other.Goto(s.URL + "/admin")
	other.Click("header form button")
	other.WaitVisible("[name=password]")
	b.Click("#save")
	b.WaitVisible("#signed-out")
	signIn(other)
	d.Open("/s/mine/design").Press("/design", "title", "Theirs").Says(200, "Saved as version 2")
	b.Click("#save")
	b.WaitText("#review", "title: Theirs")
	b.Axe("design-stale")
	b.Click("#confirm")
	b.WaitText("#save-state", "Saved as version 3")
	d.Open("/s/mine/versions/3/study.yaml").Says(200, "epsilon: 0.3", "text: It was fun", "Strongly agree")

	d.Open("/new").With("study", "id: bare").Press("/import").Says(200)
	b.Goto(s.URL + "/admin/s/bare/design")
	b.Axe("design-bare")
	d.Open("/new").Press("/new", "from", "template:judging", "id", "judges").Says(200)
	b.Goto(s.URL + "/admin/s/judges/design")
	for _, path := range []string{"schedule.turns", "exclusions.min_seconds"} {
		equal(t, path+" is shown without play", eval[bool](b, element(field(path))+".checkVisibility()"), false)
	}
	b.Axe("design-without-play")
	b.Click("#spare summary")
	set("schedule.turns", "0")
	b.Click("#save")
	b.WaitVisible(field("schedule.turns") + "[aria-invalid]")
	set("schedule.turns", "60")
	b.Click("#save")
	b.WaitText("#save-state", "Saved as version 2")
	b.Goto(s.URL + "/admin/s/mine/versions/3")
	b.Axe("version-changes")
	b.Goto(s.URL + "/admin/s/mine/design/import")
	b.Axe("design-import")
	b.Eval(`document.getElementById("import").submit()`)
	b.WaitVisible("#problem-import")
	b.Axe("design-import-refused")
}
