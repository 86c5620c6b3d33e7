package e2e

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/waylay-study/waylay/internal/ops/bot"
	"github.com/waylay-study/waylay/internal/recruit/prolific/prolifictest"
)

const prolificTab = "/admin/s/" + pilotID + "/prolific"

// serveWithProlific starts a server whose Prolific is a fake.
func serveWithProlific(t *testing.T, token string, settings ...string) (*server, *prolifictest.Server) {
	fake, s := prolifictest.New(t), newServer(t, pilot(append(settings, shortRun)...))
	s.Env = []string{"PROLIFIC_API_URL=" + fake.URL, "PROLIFIC_TOKEN=" + token}
	s.Start()
	return s, fake
}

func onProlific(name, status, code, age string) prolifictest.Submission {
	return prolifictest.Submission{ID: prolificID(name + "'s submission"), Participant: prolificID(name), Status: status, Code: code, Age: age}
}

// sendProlificFile chooses a file with this text, and imports it.
func sendProlificFile(b *browser, text string) {
	b.t.Helper()
	b.Eval(fmt.Sprintf(`(files => { files.items.add(new File([%q], "export.csv")); %s.files = files.files })(new DataTransfer())`, text, element("#import-file")))
	b.Click("form[enctype] button")
}

func sortedIDs(names ...string) (ids []string) {
	for _, name := range names {
		ids = append(ids, prolificID(name))
	}
	slices.Sort(ids)
	return ids
}

func TestProlificFromSetUpToPaymentWithoutTheAPI(t *testing.T) {
	s, fake := serveWithProlific(t, "", "prolific: {reward: 1.50}")
	b := takeUpInvitation(t, s, s.Log)
	b.Goto(s.URL + prolificTab)
	equal(t, "the URL", b.Text("#entry"), s.URL+"/s/pilot?PROLIFIC_PID={{%PROLIFIC_PID%}}&STUDY_ID={{%STUDY_ID%}}&SESSION_ID={{%SESSION_ID%}}")
	contains(t, b.Text("#draft"), "without PROLIFIC_TOKEN")
	b.Axe("prolific-setup-empty")
	b.Click("#generate")
	b.Wait(`!document.querySelector("#generate")`)
	equal(t, "versions", s.Number("SELECT count(*) FROM versions"), 2)
	b.Goto(s.URL + prolificTab + "/payments")
	b.Axe("prolific-payments-empty")

	for _, name := range []string{"ann", "late", "nocode", "returned", "absent"} {
		visit(t, s.Link(name)).Join().Finish()
	}
	visit(t, s.Link("withdrew")).Join().Finish().Leave("withdraw")
	file := prolifictest.Export(onProlific("ann", "AWAITING REVIEW", pilotCode, "31"), onProlific("late", "TIMED-OUT", "", "DATA_EXPIRED"),
		onProlific("nocode", "AWAITING REVIEW", "NOCODE", ""), onProlific("returned", "RETURNED", "", "CONSENT_REVOKED"),
		onProlific("withdrew", "AWAITING REVIEW", pilotCode, "77"), onProlific("stranger", "AWAITING REVIEW", pilotCode, "40"),
		onProlific("typist", "AWAITING REVIEW", "<b>"+strings.Repeat("long", 45), "41"))
	sendProlificFile(b, strings.Replace(file, prolificID("late"), "5.1E+23", 1))
	b.WaitText("#problem-import", "export.csv, line 3: a spreadsheet has turned")
	equal(t, "rows imported from a refused file", s.Number("SELECT count(*) FROM identities WHERE status != ''"), 0)

	sendProlificFile(b, "\uFEFFPilot\n"+strings.ReplaceAll(file, ",", ";"))
	b.WaitText("[role=status]", "imported: 7")
	equal(t, "to approve", strings.Join(slices.Sorted(strings.SplitSeq(b.Value("#approve"), ",")), " "), strings.Join(sortedIDs("ann", "nocode", "withdrew"), " "))
	equal(t, "columns", b.Text("#columns"), "Kept as demographics: age.")
	equal(t, "timed out", b.Value("#by-hand"), prolificID("late"))
	b.Type("#bonus-amount", "50")
	b.Click("#bonus button")
	b.WaitText("#problem-bonus", "£50.00 to each person")
	b.Eval(element("#bonus-amount") + `.value = "0.50"`)
	b.Click("#bonus button")
	b.WaitText("#bonus", "4 × £0.50 = £2.00")
	contains(t, b.Value("#bonuses"), prolificID("withdrew")+",0.50")
	b.Axe("prolific-payments-full")
	b.Goto(s.URL + prolificTab + "/payments")
	contains(t, b.Text("#unnamed"), "1 not yet approved")
	equal(t, "the tile", strings.Join(strings.Fields(b.Text("#withdrew")), " "), "1 completed, then withdrew")

	b.Goto(s.URL + prolificTab)
	contains(t, b.Text("#reward"), "Median of 6 completed")
	b.Axe("prolific-setup-full")
	equal(t, "age", s.Export(pilotID, "--demographics").Only("demographics.csv").Get("value"), "31")
	if _, err := os.Stat(filepath.Join(s.Export(pilotID).Dir, "demographics.csv")); err == nil {
		t.Error("demographics were exported unasked")
	}
	equal(t, "audited looks", s.Number("SELECT count(*) FROM audit WHERE action = 'looked at Prolific IDs'"), 6)
	equal(t, "IDs in the audit log", s.Number("SELECT count(*) FROM audit WHERE detail LIKE '%"+prolificID("ann")+"%'"), 0)
	equal(t, "requests to Prolific", fake.Requests(), 0)
}

func TestProlificsAPIIsForTheAdministratorAlone(t *testing.T) {
	s, fake := serveWithProlific(t, prolifictest.Token, "prolific: {reward: 1.50}", "completion: {completed: "+pilotCode+", no_consent: C2, failed_check: C3, full: C4, interrupted: C5}")
	admin := takeUpInvitation(t, s, s.Log)
	for role, forbidden := range map[string][]string{"owner": {"draft", "draft/forget", "sync"}, "editor": {"draft", "sync", "import", "bonus", "free"}} {
		admin.Goto(s.URL + "/admin/s/pilot/access")
		admin.Type("#grant-name", "the-"+role)
		admin.Eval(fmt.Sprintf(`(s => { s.value = %q; s.form.requestSubmit() })(%s)`, role, element("#grant-role")))
		admin.WaitVisible("#invitation")
		b := takeUpInvitation(t, s, func() string { return admin.Text("#invitation") })
		b.Goto(s.URL + prolificTab)
		contains(t, b.Text("#draft"), "only the server's administrator")
		for _, action := range forbidden {
			equal(t, role+" posting "+action, eval[int](b, fmt.Sprintf(`fetch(%q, {method: "POST", body: new FormData(document.forms[0])}).then(r => r.status)`, prolificTab+"/"+action)), http.StatusForbidden)
		}
	}
	equal(t, "requests to Prolific", fake.Requests(), 0)

	fake.Fail(prolifictest.Fault{Status: 401, Body: `{"detail":"Bad token ` + prolifictest.Token + `"}`})
	admin.Goto(s.URL + prolificTab)
	marked := func() string {
		return eval[string](admin, `[...document.querySelectorAll("[aria-invalid][aria-describedby=problem-draft]")].map(e => e.name).join()`)
	}
	admin.Type("#draft-description", " ")
	admin.Type("#draft-places", "30")
	admin.Click("#draft button")
	admin.WaitText("#problem-draft", "Write the description")
	equal(t, "marked", marked(), "description")
	admin.Axe("prolific-draft-refused")
	admin.Type("#draft-description", "A short game.")
	admin.Fill("places", "1e1") // a number to the browser
	admin.Click("#draft button")
	admin.WaitText("#problem-draft", "number of places")
	equal(t, "marked", marked(), "places")
	admin.Fill("places", "30")
	admin.Click("#draft button")
	admin.WaitText("#problem-draft", "Bad token [token]")
	equal(t, "marked", marked(), "")
	admin.Axe("prolific-draft")
	admin.Click("#draft button")
	admin.WaitText("#draft", "The draft is on Prolific")
	equal(t, "drafts", len(fake.Drafts()), 1)
	equal(t, "the draft's URL", fake.Drafts()[0].URL, admin.Text("#entry"))

	visit(t, s.Link("ann")).Join().Finish()
	fake.Set(onProlific("ann", "AWAITING REVIEW", pilotCode, "31"))
	admin.Goto(s.URL + prolificTab + "/payments")
	admin.Click(`form[action$="sync"] button`)
	admin.WaitText("[role=status]", "imported: 1")
	equal(t, "to approve", admin.Value("#approve"), prolificID("ann"))
	admin.Axe("prolific-synced")
	admin.Goto(s.URL + prolificTab)
	contains(t, admin.Text("#reward"), "20 min 00 s\t£4.50\tadd £0.50\tadd £1.50")
	equal(t, "the token is in the log", strings.Contains(s.Log(), prolifictest.Token), false)
}

func TestProlificsSecureURLIsNeededOnlyToBegin(t *testing.T) {
	s, fake := serveWithProlific(t, "", "prolific: {secure_url: true, workspace_id: "+prolifictest.WorkspaceID+"}")
	signed := func(link string, age time.Duration) string {
		return fake.Sign(link, prolifictest.Claims(link, time.Now().Add(-age)))
	}
	link := s.Link("ann")
	contains(t, visit(t, link).Page.Text, "The link has no token")
	contains(t, visit(t, signed(link, 5*time.Minute)).Page.Text, "has expired")
	contains(t, visit(t, strings.Replace(signed(link, 0), prolificID("ann"), prolificID("bob"), 1)).Page.Text, "other IDs")
	foreign := prolifictest.Claims(link, time.Now())
	prolifictest.SetAccount(foreign, prolificID("another workspace"), "")
	equal(t, "a link of another workspace", visit(t, fake.Sign(link, foreign)).Page.Status, http.StatusForbidden)
	equal(t, "records of refused links", s.Number("SELECT count(*) FROM participants"), 0)

	ann := visit(t, signed(link, 0)).Join().Wander(2)
	for _, again := range []string{link, signed(link, time.Hour)} {
		equal(t, "where she resumes", visit(t, again).Page.URL.Path, ann.Page.URL.Path)
	}
	second := bot.Link(s.URL, pilotID, prolificID("ann"), prolificID("another"))
	equal(t, "a new submission, unsigned", visit(t, second).Page.Status, http.StatusForbidden)
	equal(t, "a new submission, signed", visit(t, signed(second, 0)).Page.Status, http.StatusConflict)

	s.Kill()
	s.Start()
	fake.Fail(prolifictest.Fault{Status: 503})
	equal(t, "without keys", visit(t, signed(s.Link("bob"), 0)).Page.Status, http.StatusServiceUnavailable)
	equal(t, "an ID or token is in the log", strings.Contains(s.Log(), prolificID("bob")) || strings.Contains(s.Log(), "eyJ"), false)
	b := newBrowser(t)
	b.Goto(s.Link("bob"))
	b.Axe("prolific-unsigned")
}

func TestAHangingSyncShowsItsProgress(t *testing.T) {
	s, fake := serveWithProlific(t, prolifictest.Token)
	b := takeUpInvitation(t, s, s.Log)
	visit(t, s.Link("ann")).Join().Finish()
	fake.Set(onProlific("ann", "AWAITING REVIEW", pilotCode, "31"))
	fake.Fail(prolifictest.Fault{}, prolifictest.Fault{Hang: true})
	b.Goto(s.URL + prolificTab + "/payments")
	b.Type("#sync-remote", prolifictest.StudyID)
	b.Click(`form[action$="sync"] button`)
	b.WaitText("#syncing", "Submissions read: 1, which is all. Waiting for their demographics.")
	fake.HangUp()
	b.WaitText("#problem-sync", "Nothing was imported: Prolific did not answer")
	b.Goto(s.URL + prolificTab + "/payments")
	b.Click("#last-sync")
	b.WaitText("#problem-sync", "Nothing was imported")
	equal(t, "the ID, for another try", b.Value("#sync-remote"), prolifictest.StudyID)
	b.Click(`form[action$="sync"] button`)
	b.WaitText("[role=status]", "imported: 1")
}

func TestAnOwnerFreesSomeoneWhoIsLockedOut(t *testing.T) {
	s, _ := serveWithProlific(t, "")
	b := takeUpInvitation(t, s, s.Log)
	visit(t, s.Link("bob")).Join().Finish()
	visit(t, bot.Link(s.URL, pilotID, prolificID("ann"), prolificID("made up"))).Join().Finish()
	equal(t, "Ann, locked out", visit(t, s.Link("ann")).Page.Status, http.StatusConflict)
	b.Goto(s.URL + prolificTab + "/payments")
	file := prolifictest.Export(onProlific("ann", "ACTIVE", "", "high"), onProlific("bob", "AWAITING REVIEW", pilotCode, "low"),
		onProlific("stranger", "APPROVED", "NOCODE", "high"))
	sendProlificFile(b, strings.Replace(file, ",Age", ",Authenticity check: Bots", 1))
	b.WaitText("#rated-low", "rated 1 of these people low")
	contains(t, b.Text("main"), "Perhaps locked out by an impostor (1)")
	contains(t, b.Text("main"), "Approved, without finishing here (1)")
	b.Axe("prolific-findings")

	b.Type("#free-pid", prolificID("bob"))
	b.Click("#free button")
	b.WaitText("#problem-free", "was not made up")
	b.Fill("pid", prolificID("ann"))
	b.Click("#free button")
	b.WaitText("#question", "Your imports list another submission")
	b.Axe("prolific-free")
	equal(t, "exclusions before a yes", s.Number("SELECT count(*) FROM exclusions"), 0)
	b.Click("#agree")
	b.WaitText("#notice", "The ID is free")
	equal(t, "audited", s.Number("SELECT count(*) FROM audit WHERE action LIKE 'freed a Prolific ID%'"), 1)
	equal(t, "IDs in the audit log", s.Number("SELECT count(*) FROM audit WHERE detail LIKE '%"+prolificID("ann")+"%'"), 0)
	equal(t, "Ann's code", visit(t, s.Link("ann")).Join().Finish().Page.Code, pilotCode)
	equal(t, "the rule", s.Export(pilotID).Only("exclusions.csv").Get("rule"), "impostor")
}
