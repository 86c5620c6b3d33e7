package services

import (
	"database/sql"
	"maps"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/waylay-study/waylay/internal/recruit/prolific"
	"github.com/waylay-study/waylay/internal/recruit/prolific/prolifictest"
	"github.com/waylay-study/waylay/internal/server/payment"
	"github.com/waylay-study/waylay/study/trace"
)

func (l *lab) expectRules(token, want string) {
	l.t.Helper()
	var rules []string
	for _, e := range l.run(token).Exclusions {
		rules = append(rules, e.Rule)
	}
	if got := strings.Join(rules, " "); got != want {
		l.t.Errorf("excluded by %q, want %q", got, want)
	}
}

// importTable imports rows of "name,status" and then the extra columns.
func (l *lab) importTable(extra string, rows ...string) payment.Receipt {
	l.t.Helper()
	file := "Completion code,Submission id,Participant id,Status," + extra + "\n"
	for _, row := range rows {
		name, _, _ := strings.Cut(row, ",")
		file += "DONE,submission-" + name + ",person-" + row + "\n"
	}
	receipt, err := l.Payments.Import("ada", "pilot", "export.csv", []byte(file))
	must(l.t, err)
	return receipt
}

func (l *lab) connect() *prolifictest.Server {
	fake := prolifictest.New(l.t)
	client, err := prolific.NewClient(fake.URL, prolifictest.Token)
	must(l.t, err)
	l.Connect(client)
	return fake
}

func expectFinding(t *testing.T, r payment.Reconciliation, finding payment.Finding, want string) {
	t.Helper()
	var pids []string
	for _, c := range r.Findings[finding] {
		pids = append(pids, c.Participant)
	}
	expectPeople(t, "the finding", pids, want)
}

func TestAReversedReturnOrRejectionBringsTheRunBack(t *testing.T) {
	for status, rule := range map[string]string{"RETURNED": trace.ExcludedOnProlific, "REJECTED": trace.ExcludedRejected} {
		l := newLab(t, "")
		ann := l.finisher("ann")
		l.importTable("Age,Diet", "ann,AWAITING REVIEW,31,anns-diet")
		if receipt := l.importTable("Age", "ann,"+status+",CONSENT_REVOKED"); receipt.Excluded != 1 {
			t.Errorf("%s: %+v", status, receipt)
		}
		l.expectRules(ann, rule)
		l.expectGoneFromDisk("anns-diet")
		receipt := l.importTable("Age", "ann,APPROVED,31")
		if run := l.run(ann); !run.Usable() || l.demographicsOf(ann)["age"] != "31" || receipt.Restored != 1 {
			t.Errorf("after %s: %+v, %v, %+v", status, run.Exclusions, l.demographicsOf(ann), receipt)
		}
	}
}

func TestARevocationOutlastsARejectionAndItsReversal(t *testing.T) {
	l := newLab(t, "")
	ann := l.finisher("ann")
	l.reconcileWith("ann,AWAITING REVIEW,DONE,CONSENT_REVOKED")
	l.reconcileWith("ann,REJECTED,DONE,CONSENT_REVOKED")
	l.expectRules(ann, "prolific rejected")
	l.reconcileWith("ann,APPROVED,DONE,31")
	l.expectRules(ann, "prolific")
}

// storeAsTheFirstRelease leaves the rows that it left for someone who had ever been listed with CONSENT_REVOKED.
func (l *lab) storeAsTheFirstRelease(name, status string) {
	l.t.Helper()
	db, err := sql.Open("sqlite", filepath.Join(l.dir, "waylay.db")+"?_pragma=busy_timeout(60000)")
	must(l.t, err)
	defer db.Close()
	_, err = db.Exec(`UPDATE identities SET status = ?2, revoked = 1, demographics = '{}' WHERE prolific_pid = ?1;
		INSERT INTO exclusions SELECT participant, 'prolific', 'revoked their consent on Prolific' FROM identities WHERE prolific_pid = ?1`,
		idsOf(name).Participant, status)
	must(l.t, err)
}

func TestTheNextImportMendsWhatTheFirstReleaseStored(t *testing.T) {
	l, tokens := newLab(t, ""), map[string]string{}
	for name, status := range map[string]string{"reversed": "approved", "reversing": "returned", "rejected": "rejected",
		"elsewhere": "rejected", "revoked": "approved", "unsaid": "approved"} {
		tokens[name] = l.finisher(name)
		l.storeAsTheFirstRelease(name, status)
	}
	receipt := l.importTable("Age,Authenticity check: Bots", "reversed,APPROVED,31,high", "reversing,APPROVED,32,high",
		"rejected,REJECTED,CONSENT_REVOKED,high", "revoked,APPROVED,CONSENT_REVOKED,high", "unsaid,APPROVED,,high")
	l.importTable("Age", "revoked,APPROVED,33") // from before they revoked it
	for name, rules := range map[string]string{"reversed": "", "reversing": "", "rejected": "rejected",
		"elsewhere": "rejected", "revoked": "prolific", "unsaid": "prolific"} {
		t.Log(name)
		l.expectRules(tokens[name], rules)
	}
	if receipt.Restored != 2 || l.demographicsOf(tokens["reversed"])["age"] != "31" || l.demographicsOf(tokens["revoked"]) != nil {
		t.Errorf("%+v, and the demographics are %v", receipt, l.demographicsOf(tokens["reversed"]))
	}
}

func TestOnlyAnApprovalWithProlificsDemographicsLiftsTheFirstReleasesRevocation(t *testing.T) {
	for name, c := range map[string]struct {
		files []string // each is a column, and the row's status and cell
		rules string
	}{
		"a researcher's own column": {[]string{"Notes:APPROVED,paid on Monday"}, "prolific"},
		"an older file":             {[]string{"Age:AWAITING REVIEW,31"}, "prolific"},
		"a rejection between":       {[]string{"Age:REJECTED,CONSENT_REVOKED", "Age:AWAITING REVIEW,31"}, "prolific"},
		"a marker that proves it":   {[]string{"Age:AWAITING REVIEW,CONSENT_REVOKED", "Age:APPROVED,31"}, "prolific"},
		"a rejection, then undone":  {[]string{"Age:REJECTED,CONSENT_REVOKED", "Age:APPROVED,31"}, ""},
		"a return, then undone":     {[]string{"Age:RETURNED,CONSENT_REVOKED", "Sex:APPROVED,Female"}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			l := newLab(t, "")
			ann := l.finisher("ann")
			l.storeAsTheFirstRelease("ann", "awaiting_review")
			for _, file := range c.files {
				column, row, _ := strings.Cut(file, ":")
				l.importTable(column, "ann,"+row)
			}
			l.expectRules(ann, c.rules)
		})
	}
}

func TestASyncKeepsTheScreenersOfAnImport(t *testing.T) {
	l := newLab(t, "")
	ann, fake := l.finisher("ann"), l.connect()
	l.importTable("Plays games,Age,Student status,Remark", "ann,AWAITING REVIEW,Weekly,31,No,by mistake")
	fake.Set(prolificRows("ann,APPROVED,DONE,32")...)
	sync, err := l.Payments.StartSync(t.Context(), "ada", "pilot", prolifictest.StudyID)
	must(t, err)
	_, err = sync.Outcome()
	must(t, err)
	l.importTable("Student status,Remark", "ann,APPROVED,DATA_EXPIRED,")
	if got := l.demographicsOf(ann); !maps.Equal(got, map[string]string{"plays_games": "Weekly", "age": "32", "student_status": "No"}) {
		t.Errorf("got %v", got)
	}
	if got := l.reconcileWith().MedianSeconds; got != 1200 {
		t.Errorf("a file without times left a median of %g", got)
	}
}

func TestASecondSyncJoinsTheFirst(t *testing.T) {
	l := newLab(t, "")
	fake := l.connect()
	l.finisher("ann")
	fake.Set(prolificRows("ann,APPROVED,DONE,32")...)
	fake.Fail(prolifictest.Fault{Hang: true})
	first, err := l.Payments.StartSync(t.Context(), "ada", "pilot", prolifictest.StudyID)
	must(t, err)
	<-fake.Hanging()
	if second, err := l.Payments.StartSync(t.Context(), "ada", "pilot", prolifictest.StudyID); err != nil || second != first {
		t.Errorf("a second sync began: %v", err)
	}
	_, err = l.Payments.StartSync(t.Context(), "ada", "pilot", "another")
	expectRefusal(t, err, "still running")
	fake.HangUp()
	if receipt, err := l.Payments.LatestSync("pilot").Outcome(); err != nil || receipt.Submissions != 1 {
		t.Errorf("got %+v, %v", receipt, err)
	}
}

func TestASyncsOutcomeDoesNotNameSomeoneErasedSince(t *testing.T) {
	l := newLab(t, "")
	must(t, l.Play.Withdraw(l.finisher("before")))
	since := l.finisher("since")
	l.connect().Set(prolificRows("before,AWAITING REVIEW,DONE", "since,AWAITING REVIEW,DONE")...)
	sync, err := l.Payments.StartSync(t.Context(), "ada", "pilot", prolifictest.StudyID)
	must(t, err)
	receipt, err := sync.Outcome()
	must(t, err)
	must(t, l.Play.Withdraw(since))
	r, err := l.Payments.Reconcile(t.Context(), "pilot", receipt.PIDs)
	must(t, err)
	if expectPeople(t, "approve", r.Approve, "before"); r.Owed != 1 {
		t.Errorf("%d are owed and unnamed", r.Owed)
	}
}

func TestAnOlderFileCannotUndoAnApprovalOrReopenASubmission(t *testing.T) {
	for now, earlier := range map[string][]string{
		"APPROVED":           {"TIMED-OUT", "RETURNED", "REJECTED", "AWAITING REVIEW", "ACTIVE", "SCREENED OUT"},
		"PARTIALLY APPROVED": {"TIMED-OUT", "RETURNED", "REJECTED", "AWAITING REVIEW"},
		"AWAITING REVIEW":    {"ACTIVE", "RESERVED"},
		"RETURNED":           {"ACTIVE"},
	} {
		l := newLab(t, "")
		l.finisher("ann")
		l.finisher("bob")
		l.reconcileWith("bob," + now)
		before := l.imported()
		for _, status := range earlier {
			_, err := l.importRows("ann,AWAITING REVIEW", "bob,"+status)
			expectRefusal(t, err, "line 3: this submission has since been listed as "+strings.ToLower(now))
			if !reflect.DeepEqual(l.imported(), before) {
				t.Errorf("%s after %s changed the record", status, now)
			}
		}
	}
}

func TestALowRatingAndPayWithoutARunAreFindings(t *testing.T) {
	l := newLab(t, "")
	bot := l.finisher("bot")
	l.finisher("good")
	l.finisher("late")
	l.join("quit")
	l.importTable("Authenticity check: Bots", "bot,AWAITING REVIEW,low", "good,AWAITING REVIEW,high", "late,TIMED-OUT,Low")
	r := l.reconcileWith("quit,APPROVED,DONE", "stranger,APPROVED,NOCODE")
	expectFinding(t, r, payment.RatedLow, "bot late")
	expectFinding(t, r, payment.TimedOut, "late")
	expectFinding(t, r, payment.PaidWithoutData, "quit stranger")
	expectPeople(t, "approve", r.Approve, "bot good") // the researcher decides
	l.expectRules(bot, "")
}

func TestNobodyIsListedForApprovalWhoWasPaidUnderAnotherSubmission(t *testing.T) {
	l := newLab(t, "")
	l.finisher("late")
	l.finisher("waiting")
	rows := prolificRows("late,TIMED-OUT", "waiting,AWAITING REVIEW,DONE", "late,APPROVED,DONE", "waiting,APPROVED,DONE")
	rows[2].ID, rows[3].ID = "second-late", "second-waiting"
	_, err := l.Payments.Import("ada", "pilot", "export.csv", []byte(prolifictest.Export(rows...)))
	must(t, err)
	r := l.reconcileWith()
	expectPeople(t, "to approve", append(r.Approve, r.ByHand...), "")
	expectPeople(t, "bonus", r.Bonus, "late waiting")
	expectFinding(t, r, payment.OtherSubmission, "late late waiting waiting")
}

func TestErasureRemembersWhoHadCompleted(t *testing.T) {
	l := newLab(t, "")
	ann, bob, cy := l.finisher("ann"), l.finisher("bob"), l.join("cy")
	must(t, l.Play.Withdraw(ann))
	must(t, l.Retention.Erase("ada", "pilot", "person-bob"))
	must(t, l.Retention.Erase("ada", "pilot", "person-bob"))
	must(t, l.Play.Withdraw(cy))
	for token, want := range map[string]bool{ann: true, bob: true, cy: false} {
		if run := l.run(token); run.Finished() != want || run.Status != trace.Withdrawn || run.Usable() {
			t.Errorf("got %+v", run)
		}
	}
	if r := l.reconcileWith(); r.Withdrew != 2 || r.Earned != 2 {
		t.Errorf("got %+v", r)
	}
}

func TestAnImportWarnsOfAFileThatIsNotUnicode(t *testing.T) {
	l := newLab(t, "")
	l.finisher("ann")
	got := l.importTable("Country of birth", "ann,APPROVED,C\xf4te d'Ivoire").Warning
	if !strings.HasPrefix(got, "export.csv:2: warning: ") || !strings.Contains(got, "Côte") {
		t.Errorf("got %q", got)
	}
}
