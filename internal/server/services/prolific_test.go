package services

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/waylay-study/waylay/internal/recruit/prolific"
	"github.com/waylay-study/waylay/internal/recruit/prolific/prolifictest"
	"github.com/waylay-study/waylay/internal/server/enrol"
	"github.com/waylay-study/waylay/internal/server/live"
	"github.com/waylay-study/waylay/internal/server/payment"
	"github.com/waylay-study/waylay/internal/server/play"
	"github.com/waylay-study/waylay/internal/server/store"
	"github.com/waylay-study/waylay/study/trace"
)

// prolificRows reads rows of "name,status,code,age".
func prolificRows(rows ...string) (list []prolifictest.Submission) {
	for _, row := range rows {
		cells := append(strings.Split(row, ","), "", "")
		ids := idsOf(cells[0])
		list = append(list, prolifictest.Submission{ID: ids.Submission, Participant: ids.Participant, Status: cells[1], Code: cells[2], Age: cells[3]})
	}
	return list
}

func (l *lab) importRows(rows ...string) (payment.Receipt, error) {
	return l.Payments.Import("ada", "pilot", "export.csv", []byte(prolifictest.Export(prolificRows(rows...)...)))
}

func (l *lab) reconcileWith(rows ...string) payment.Reconciliation {
	l.t.Helper()
	var receipt payment.Receipt
	var err error
	if len(rows) > 0 {
		receipt, err = l.importRows(rows...)
		must(l.t, err)
	}
	r, err := l.Payments.Reconcile(l.t.Context(), "pilot", receipt.PIDs)
	must(l.t, err)
	return r
}

func (l *lab) finisher(name string) (token string) {
	token = l.join(name)
	l.play(token, wholeRun)
	return token
}

func (l *lab) imported() (rows []store.Submission) {
	rows, err := store.Get(l.t.Context(), l.Studies.DB, func(tx *store.Tx) ([]store.Submission, error) { return tx.Submissions("pilot") })
	must(l.t, err)
	return rows
}

func (l *lab) demographicsOf(token string) map[string]string {
	p := l.at(token).Participant
	run, err := store.Get(l.t.Context(), l.Studies.DB, func(tx *store.Tx) (trace.Run, error) {
		dataset, err := tx.Dataset("pilot", store.View{Demographics: true})
		must(l.t, err)
		return dataset.Run(&p)
	})
	must(l.t, err)
	return run.Demographics
}

// expectGoneFromDisk restarts, which finishes any scrub that was resting, and searches the database's files.
func (l *lab) expectGoneFromDisk(secrets ...string) {
	l.t.Helper()
	for range 2 {
		must(l.t, l.Studies.DB.Close())
		l.open()
	}
	files, _ := filepath.Glob(filepath.Join(l.dir, "*.db*"))
	var all []byte
	for _, file := range files {
		data, err := os.ReadFile(file)
		must(l.t, err)
		all = append(all, data...)
	}
	if !bytes.Contains(all, []byte("pilot")) {
		l.t.Fatal("the database was not found")
	}
	for _, secret := range secrets {
		if bytes.Contains(all, []byte(secret)) {
			l.t.Errorf("%q is still on disk", secret)
		}
	}
}

func expectPeople(t *testing.T, what string, pids []string, want string) {
	t.Helper()
	if got := strings.ReplaceAll(strings.Join(pids, " "), "person-", ""); got != want {
		t.Errorf("%s: got %q, want %q", what, got, want)
	}
}

func expectRefusal(t *testing.T, err error, want string) {
	t.Helper()
	if reflect.TypeOf(err) != reflect.TypeFor[live.Refusal]() || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want a refusal with %q", err, want)
	}
}

func TestPayIsJudgedByStoredData(t *testing.T) {
	l := newLab(t, "")
	must(t, l.Enrolment.MarkTest("ada", store.Owner, "pilot", "person-tester", true))
	for _, name := range strings.Fields("good late nocode returned revoked absent rejected open paid tester twice") {
		l.finisher(name)
	}
	must(t, l.Curation.Exclude("ada", "pilot", l.at(l.finisher("excluded")).Pseudonym, "odd", false))
	must(t, l.Play.Update(l.join("cut"), func(_ *store.Tx, v *play.Visit) error { v.Status = trace.Interrupted; return nil }))
	l.join("quit")
	l.join("borrowed")
	expectPeople(t, "before any import", l.reconcileWith().Approve, "absent cut excluded good late nocode open paid rejected returned revoked twice")

	_, err := l.Payments.Import("ada", "pilot", "second.csv", []byte(prolifictest.Export(prolificRows("twice,RETURNED")[0],
		prolifictest.Submission{ID: "second", Participant: "person-twice", Status: "AWAITING REVIEW", Code: "DONE"})))
	must(t, err)
	r := l.reconcileWith("good,AWAITING REVIEW,done", "late,TIMED-OUT", "nocode,AWAITING REVIEW,NOCODE", "returned,RETURNED,,CONSENT_REVOKED",
		"revoked,AWAITING REVIEW,DONE,CONSENT_REVOKED", "rejected,REJECTED,DONE", "open,ACTIVE", "paid,APPROVED,DONE", "tester,AWAITING REVIEW,DONE",
		"excluded,AWAITING REVIEW,DONE", "cut,AWAITING REVIEW,DONE", "quit,AWAITING REVIEW,NOCODE", "borrowed,AWAITING REVIEW,DONE",
		"stranger,AWAITING REVIEW,DONE", "gone,TIMED-OUT")
	expectPeople(t, "approve", r.Approve, "cut excluded good nocode revoked")
	expectPeople(t, "by hand", r.ByHand, "late")
	expectPeople(t, "bonus", r.Bonus, "cut excluded good late nocode paid revoked")
	for finding, want := range map[payment.Finding]string{payment.TimedOut: "late", payment.WrongCode: "nocode", payment.RejectedThere: "rejected", payment.NotSubmitted: "open",
		payment.CodeWithoutData: "borrowed stranger", payment.Unfinished: "quit", payment.OtherSubmission: "twice", payment.Unlisted: "absent", payment.TookBack: "returned revoked twice"} {
		var pids []string
		for _, c := range r.Findings[finding] {
			pids = append(pids, c.Participant)
		}
		expectPeople(t, "a finding", pids, want)
	}
}

func TestTheMedianUsesProlificsClockWhereItHasOne(t *testing.T) {
	l := newLab(t, "")
	l.finisher("a")
	l.finisher("b")
	l.join("unfinished")
	if here, mixed := l.reconcileWith().MedianSeconds, l.reconcileWith("a,APPROVED,DONE").MedianSeconds; here != 6 || mixed != (6+1200)/2 {
		t.Errorf("got %g, and then %g", here, mixed)
	}
}

func TestReturningExcludesUntilAnImportSaysOtherwise(t *testing.T) {
	l := newLab(t, "")
	ann := l.finisher("ann")
	for _, step := range []struct {
		row, age string
		excluded bool
	}{{"ann,RETURNED", "", true}, {"ann,AWAITING REVIEW,DONE,thirty-one", "thirty-one", false}, {"ann,APPROVED,DONE,CONSENT_REVOKED", "", true}} {
		l.reconcileWith(step.row)
		run := l.run(ann)
		if run.Usable() == step.excluded || step.excluded && run.Exclusions[0].Rule != trace.ExcludedOnProlific || l.demographicsOf(ann)["age"] != step.age || run.Demographics != nil {
			t.Errorf("%s: %+v, %v", step.row, run.Exclusions, l.demographicsOf(ann))
		}
	}
	l.expectGoneFromDisk("thirty-one")
	_, err := l.Payments.Import("ada", "pilot", "cut.csv", []byte("Submission id,Participant id,Status,Completion code\nsubmission-ann,person-ann,APPROVED,DONE\n"))
	if run := l.run(ann); err != nil || run.Usable() {
		t.Errorf("a file without demographics undid a revocation: %v", err)
	}
}

func TestAnOlderFileDoesNotUndoARevocation(t *testing.T) {
	l := newLab(t, "")
	ann := l.finisher("ann")
	l.reconcileWith("ann,AWAITING REVIEW,DONE,CONSENT_REVOKED")
	r := l.reconcileWith("ann,AWAITING REVIEW,DONE,thirty-one")
	if run := l.run(ann); run.Usable() || len(l.demographicsOf(ann)) > 0 || len(r.Findings[payment.TookBack]) != 1 {
		t.Errorf("exclusions %+v, demographics %v", run.Exclusions, l.demographicsOf(ann))
	}
	l.expectGoneFromDisk("thirty-one")
}

func TestAnImportDoesNotGetInTheWayOfArriving(t *testing.T) {
	l := newLab(t, "")
	_, err := l.Enrolment.Enter("pilot", idsOf("looked"))
	must(t, err)
	l.reconcileWith("looked,RETURNED", "slow,ACTIVE")
	if slow := l.run(l.finisher("slow")); !slow.Usable() || len(l.reconcileWith().Findings[payment.NotSubmitted]) != 1 {
		t.Error("someone imported before they came was not matched")
	}
	again, err := l.Enrolment.Enter("pilot", prolific.IDs{Participant: "person-looked", Submission: "second"})
	must(t, err)
	must(t, l.Enrolment.Consent(again, enrol.Answer{Agree: true, FormHash: l.at(again).Protocol.Consent.Hash()}))
	if l.reconcileWith("looked,RETURNED", "slow,ACTIVE"); len(l.run(again).Exclusions) > 0 {
		t.Error("a returned look excluded the later run")
	}
}

func TestTheWithdrawnArePaidAndNoImportBringsThemBack(t *testing.T) {
	l := newLab(t, "")
	ann, bob := l.finisher("ann"), l.finisher("bob")
	rows := []string{"ann,AWAITING REVIEW,person-ann,anns-age", "bob,AWAITING REVIEW,DONE,bobs-age", "cy,RETURNED,,cys-age"}
	l.reconcileWith(rows...)
	must(t, l.Play.Withdraw(ann))
	must(t, l.Retention.Erase("ada", "pilot", "person-cy"))
	if r := l.reconcileWith(); r.Owed != 1 || !slices.Equal(r.Approve, []string{"person-bob"}) {
		t.Errorf("without the file: %+v", r)
	}
	expectPeople(t, "with the file", l.reconcileWith(rows...).Approve, "ann bob")
	if l.demographicsOf(ann) != nil || !maps.Equal(l.demographicsOf(bob), map[string]string{"age": "bobs-age"}) {
		t.Errorf("demographics: %v and %v", l.demographicsOf(ann), l.demographicsOf(bob))
	}
	l.expectGoneFromDisk("person-ann", "submission-ann", "anns-age", "person-cy", "submission-cy", "cys-age")

	must(t, l.Publisher.SetState("ada", "pilot", store.Closed))
	must(t, l.Retention.DestroyIDs("ada", "pilot"))
	_, err := l.importRows(rows...)
	expectRefusal(t, err, "destroyed")
	l.expectGoneFromDisk("person-bob", "bobs-age", "erased:")
}

func TestARefusedFileChangesNothing(t *testing.T) {
	l := newLab(t, "")
	ann := l.finisher("ann")
	l.finisher("bob")
	l.reconcileWith("bob,APPROVED,DONE")
	before := l.imported()
	for want, rows := range map[string][]string{
		`export.csv, line 3: "PAID"`:                     {"ann,RETURNED", "bob,PAID"},
		"line 3: this submission is on line 2":           {"ann,RETURNED", "ann,APPROVED"},
		"line 3: this submission has since been":         {"ann,RETURNED", "bob,AWAITING REVIEW,DONE"},
		"line 2: no submission in it has reached this s": {"x,APPROVED,DONE", "y,RETURNED"},
		"no submissions":                                 nil,
	} {
		_, err := l.importRows(rows...)
		if expectRefusal(t, err, want); !reflect.DeepEqual(l.imported(), before) || len(l.run(ann).Exclusions) > 0 {
			t.Errorf("%q changed the record", rows)
		}
	}
}

func TestADraftIsMadeOnce(t *testing.T) {
	l, fake := newLab(t, "prolific: {reward: 2.25}\n"), prolifictest.New(t)
	create := func() error {
		return l.Payments.CreateDraft(t.Context(), "ada", "pilot", payment.Listing{StudyURL: "https://lab.example/s/pilot", Description: "A game.", Places: 30})
	}
	expectRefusal(t, create(), "PROLIFIC_TOKEN")
	client, err := prolific.NewClient(fake.URL, prolifictest.Token)
	must(t, err)
	l.Connect(client)
	expectRefusal(t, create(), "missing completion codes")
	must(t, l.Publisher.GenerateCodes(t.Context(), "ada", "pilot", 1))
	expectRefusal(t, l.Publisher.GenerateCodes(t.Context(), "ada", "pilot", 1), "saved since")

	fake.Fail(prolifictest.Fault{Status: 400}, prolifictest.Fault{Status: 504, CarriedOut: true})
	expectRefusal(t, create(), "No draft was made")
	expectRefusal(t, create(), "504")
	must(t, l.Studies.DB.Close())
	l.open()
	l.Connect(client)
	if must(t, create()); len(fake.Drafts()) != 1 {
		t.Fatalf("%d drafts after a lost answer and a restart", len(fake.Drafts()))
	}
	must(t, l.Payments.ForgetDraft("ada", "pilot"))
	var clicks sync.WaitGroup
	for range 4 {
		clicks.Go(func() {
			if err := create(); err != nil {
				t.Error(err)
			}
		})
	}
	clicks.Wait()
	drafts := fake.Drafts()
	if len(drafts) != 2 {
		t.Fatalf("%d drafts, want one more", len(drafts))
	}
	d := drafts[1]
	if d.Reward != 225 || d.URL != prolific.EntryLink("https://lab.example/s/pilot") || len(d.Codes) != 5 || d.Codes[0].Code != "DONE" ||
		d.Codes[0].Actions[0].Action != "MANUALLY_REVIEW" || d.Codes[2].Code != "RETURN" || d.Codes[2].Actions[0].Action != "REQUEST_RETURN" {
		t.Errorf("the draft is %+v", d)
	}
}
