package e2e

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

const cutTitle = "id: cut\ntitle: Your #1 game\n"

func TestServeAndImportWarnWithTheLine(t *testing.T) {
	s := serve(t, cutTitle)
	contains(t, s.Log(), `level=WARN msg="the text stops at \"Your\"`)
	contains(t, s.Log(), "study0.yaml:2")

	const warning = `my-study.yaml:2: warning: title: the text stops at "Your"`
	d := designerSignedIn(t, s)
	d.Open("/new").With("study", cutTitle).Press("/import", "id", "copy").Says(200, "has been made", warning)
	d.Open("/s/copy/design/import").With("study", "id: copy\ntitle: Your #1 game").Press("/import").
		Says(200, "Nothing had changed", warning)
	d.Open("/s/copy/design/import").With("study", "id: copy\ntitle: Your #1 game\nminutes: 9").Press("/import").
		Says(200, "Check your changes", warning).Confirm().Says(200, "Saved as version 2")
}

func TestTheDesignerWarnsInItsReviewAndBesideTheField(t *testing.T) {
	const warning = "The prompt names magic, but the schedule has crafting"
	d := designerSignedIn(t, serve(t))
	form := d.Open("/new").With("study", "minutes: 9\ncompletion: KEPT1").Press("/import", "id", "typed")
	equal(t, "code", form.Value("completion.completed"), "KEPT1")
	form = form.Press("/design", "prompts.shift", "Now prefer Magic.").Says(200, "Check your changes", warning)
	form = form.Confirm().Says(200, "Saved as version 2", warning)
	form = form.Press("/design", "minutes", "10").Says(200, "Saved as version 3") // a draft asks only about what is new
	form.Press("/design", "prolific.reward", "2.255").Says(422, "not a whole number of pence or cents")
	d.Open("/s/typed").Says(200, "consent.text: fill in each [[blank]]")
}

func TestGeneratedTextFollowsADownloadAnEditAndAnImport(t *testing.T) {
	d := designerSignedIn(t, serve(t))
	d.Open("/new").Press("/new", "from", "template:distractions", "id", "mine")
	file := d.Open("/s/mine/versions/1/study.yaml").
		Says(200, `shift: ""`, `#   shift prompt: "Now play as someone who prefers Crafting`).Body
	edited := strings.Replace(file, "shift_to: crafting", "shift_to: magic", 1)
	form := d.Open("/s/mine/design/import").With("study", edited).Press("/import")
	form.Says(200, "Saved as version 2", "Now play as someone who prefers Magic")
	form.Press("/design", "schedule.shift_after", "0").Says(200, "Saved as version 3")
	if file := d.Open("/s/mine/versions/3/study.yaml").Says(200, "Play in your own way").Body; strings.Contains(file, "We asked you") {
		t.Errorf("without a shift, it still speaks of one:\n%s", file)
	}
}

func TestTheFirstReleasesGeneratedTextIsMendedOnlyWhereItMisleads(t *testing.T) {
	s := newServer(t)
	check(t, os.MkdirAll(s.Data, 0o700))
	gunzip(t, "testdata/release-1/waylay.db.gz", filepath.Join(s.Data, "waylay.db"))
	s.Start()
	contains(t, s.Log(), `written for another design" study=bdi`)
	d := newTab(t, s)
	d.arrive(d.client.PostForm(s.URL+"/admin/signin", url.Values{"name": {"ada"}, "password": {researcherPassword}}))
	d.Open("/s/distractions/design").Press("/design").Says(200, "Nothing had changed")
	review := d.Open("/s/bdi/design").Says(200, "Waylay wrote for another design").Press("/design")
	review.Says(200, "Check your changes", "The game did not adapt to you.").Confirm().Says(200, "Saved as version 2")
	d.Open("/s/bdi/versions/1/study.yaml").Says(200, "We asked you to change your style")
	d.Open("/s/bdi/design").Press("/design").Says(200, "Nothing had changed")
}

func TestTheReviewSaysWhenBalanceStartsAfresh(t *testing.T) {
	s := serve(t, pilot())
	d := designerSignedIn(t, s)
	saysSo := func(path, value string) bool {
		review := d.Open("/s/pilot/design").Press("/design", path, value).Says(200, "Check your changes")
		return strings.Contains(review.Body, "balance starts afresh")
	}
	equal(t, "before anyone came", saysSo("conditions[0].weight", "2"), false)
	visit(t, s.Link("first")).Join()
	equal(t, "another weight", saysSo("conditions[0].weight", "3"), true)
	equal(t, "another name", saysSo("conditions[0].name", "renamed"), true)
	equal(t, "another title", saysSo("title", "Renamed"), false)
}

func TestAnAnalystCannotCopyADesign(t *testing.T) {
	d := designerSignedIn(t, serve(t, pilot()))
	link := welcomePath.FindString(d.Open("/s/pilot/access").Press("/access", "name", "bo", "role", "analyst").Body)
	start := d.arrive(d.client.PostForm(d.base+link, url.Values{"password": {researcherPassword}})).Open("/new")
	equal(t, "it is offered", strings.Contains(start.Body, "study:pilot"), false)
	start.Press("/new", "from", "study:pilot", "id", "hers").Says(422, "Only those who may see a study's design")
	d.Open("/s/hers").Says(404)
}

func TestParticipantsSeeEveryWordOfAConsentText(t *testing.T) {
	s := serve(t, `id: pilot
completion: K7Q2M9XA
consent: |
  ---
  output: html_document
  ---

  ![Our crest](images/crest.png)

  <p style="color: red"><strong>You may stop at any time and still be paid.</strong></p>
`)
	page := newTab(t, s)
	page = page.arrive(page.client.Get(s.Link("reader"))).
		Says(200, "[Picture: Our crest]", "<p>You may stop at any time and still be paid.</p>")
	equal(t, "front matter is shown", strings.Contains(page.Body, "html_document"), false)
}

func TestWarningsInABrowser(t *testing.T) {
	s, b := serve(t, pilot()), newBrowser(t)
	designerSignedIn(t, s)
	visit(t, s.Link("first")).Join()
	b.Goto(s.URL + "/admin/signin")
	b.Type("[name=name]", "ada")
	b.Type("[name=password]", researcherPassword)
	b.Press(kb.Enter)
	b.WaitText("h1", "Studies")
	b.Goto(s.URL + "/admin/s/pilot/design")
	b.Fill("conditions[0].weight", "3")
	b.Fill("title", "The **best** game")
	b.Fill("prompts.shift", "Now prefer Magic.")
	b.Click("#save")
	b.WaitText("#review #warnings", "names magic")
	b.Axe("design-warnings")
	b.Click("#confirm")
	b.WaitText("#save-state", "Saved as version 2")
	b.WaitText("#title-notes", "is shown with its marks")
	b.Axe("design-warned")

	b.Goto(s.URL + "/admin/new")
	b.Eval(fmt.Sprintf(`{
		const chosen = new DataTransfer();
		chosen.items.add(new File([%q], "cut.yaml"));
		%s.files = chosen.files;
	}`, cutTitle, element("#import-study")))
	b.Click("#import button[type=submit]")
	b.WaitText("#warnings", "cut.yaml:2")
	b.Axe("imported")
}
