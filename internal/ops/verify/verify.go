// Package verify audits a database: its integrity, and whether each stored run is what the engine makes of the
// same seed and commands. It changes nothing.
package verify

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"time"

	"github.com/waylay-study/waylay/internal/server/live"
	"github.com/waylay-study/waylay/internal/server/store"
	"github.com/waylay-study/waylay/manager"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

// Report is what an audit found. It holds no typed text.
type Report struct {
	Runs, Turns int      // replayed
	Skipped     int      // runs with turns from another revision of the engine; only their numbering is checked
	Unmanaged   int      // likewise, runs whose manager is written in Go, and is absent now or was while they played
	Differences []string // the first of each run that has one
}

// All is With, for studies whose managers ship with Waylay or are outside programs.
func All(ctx context.Context, db *store.DB) (Report, error) { return With(ctx, db, study.Loader{}) }

// With audits every study. A server may be using the database; each run is read at one moment. The loader supplies
// managers that are written in Go. No outside program is ever asked, since its answers are stored.
func With(ctx context.Context, db *store.DB, loader study.Loader) (report Report, err error) {
	var everyone []store.Participant
	err = db.Read(ctx, func(tx *store.Tx) error {
		if err := cmp.Or(tx.CheckIntegrity(), tx.CheckDocuments()); err != nil {
			return err
		}
		ids, err := tx.StudyIDs()
		for i := 0; i < len(ids) && err == nil; i++ {
			var list []store.Participant
			list, err = tx.Participants(ids[i])
			everyone = append(everyone, list...)
		}
		return err
	})
	studies := live.New(db, time.Now)
	studies.Loader = loader
	for i := 0; i < len(everyone) && err == nil; i++ {
		err = report.add(ctx, db, studies, everyone[i].Token)
	}
	return report, err
}

// record is all that is stored of one run.
type record struct {
	store.Participant
	turns      []trace.Turn
	unreadable bool // the turn after those
	times      []int64
	snapshot   []byte
	answers    []trace.Answer
}

func read(tx *store.Tx, token string) (r record, err error) {
	if r.Participant, err = tx.ParticipantByToken(token); err != nil {
		return r, err
	}
	r.turns, err = tx.Turns(r.ID, 0)
	r.unreadable = err != nil
	var errs [3]error
	r.times, errs[0] = tx.TurnTimes(r.ID)
	r.snapshot, errs[1] = tx.Snapshot(r.ID)
	r.answers, errs[2] = tx.Answers(r.ID)
	return r, errors.Join(errs[:]...)
}

func (r *Report) add(ctx context.Context, db *store.DB, studies *live.Studies, token string) error {
	run, err := store.Get(ctx, db, func(tx *store.Tx) (record, error) { return read(tx, token) })
	if errors.Is(err, store.ErrNotFound) { // someone who had not begun, and has since been forgotten or given a new token
		return nil
	}
	if err != nil || len(run.times) == 0 && (run.StartedAt == 0 || run.Status == trace.Withdrawn) {
		return err
	}
	s, err := studies.Version(ctx, run.Study, run.Version)
	if err != nil {
		return fmt.Errorf("load version %d of %s: %w", run.Version, run.Study, err)
	}
	difference := run.numbering()
	switch {
	case slices.ContainsFunc(run.turns, func(t trace.Turn) bool { return t.Revision > 0 && t.Revision != study.Revision }):
		r.Skipped++
	case run.lacksGoManager(s):
		r.Unmanaged++
	default:
		r.Runs, r.Turns = r.Runs+1, r.Turns+run.Turns
		if difference == "" {
			difference = run.replay(s.Replaying(run.decisions()))
		}
	}
	if difference != "" {
		r.Differences = append(r.Differences, fmt.Sprintf("study %s, participant %s, %s", run.Study, run.Pseudonym, difference))
	}
	return nil
}

func (r *record) numbering() string {
	if r.Status == trace.Withdrawn {
		return "turn 0: it should have been erased, since the participant withdrew"
	}
	for n := range r.Turns + 1 {
		if n == len(r.turns) && r.unreadable {
			return fmt.Sprintf("turn %d: it cannot be read", n)
		}
		if n == len(r.turns) || r.turns[n].Number != n {
			return fmt.Sprintf("turn %d: it is missing", n)
		}
	}
	if len(r.times) > r.Turns+1 {
		return fmt.Sprintf("turn %d: it comes after the run's last", r.Turns+1)
	}
	return ""
}

// lacksGoManager reports whether some of the run was, or would now be, played without a manager that is written in Go.
// Only then does a cell that has no outside manager record decisions.
func (r *record) lacksGoManager(s *study.Study) bool {
	for i, c := range s.Blocks(study.Assignment{Condition: r.Condition, Order: r.Order}) {
		if _, ships := (manager.Registry{}).Kind(c.Manager.Kind); ships || c.Outside() {
			continue
		}
		wentWithout := func(t trace.Turn) bool { return t.Block == i+1 && len(t.Decisions) > 0 }
		if slices.Contains(s.Absent(), c.Manager.Kind) || slices.ContainsFunc(r.turns, wentWithout) {
			return true
		}
	}
	return false
}

// decisions lists those of the run in order. One made as a play begins is in the snapshot until that play has a turn.
func (r *record) decisions() (decisions []trace.Decision) {
	for _, turn := range r.turns {
		decisions = append(decisions, turn.Decisions...)
	}
	var last study.State
	_ = json.Unmarshal(r.snapshot, &last) // replay reports a snapshot that does not load
	return append(decisions, last.Began.Decisions...)
}

func (r *record) replay(s *study.Study) string {
	state, again, err := s.Begin(study.Assignment{Condition: r.Condition, Order: r.Order}, uint64(r.Seed), r.answers...)
	for n, stored := range r.turns {
		if n > 0 {
			again, err = s.Step(state, study.Input{Text: stored.Command, Aids: stored.Aids, Elapsed: time.Duration(r.times[n]-r.times[0]) * time.Millisecond})
		}
		if err != nil {
			return fmt.Sprintf("turn %d: it cannot be played: %v", n, err)
		}
		if stored.Layout == "" { // the first release stored none
			again.Layout = ""
		}
		if field := differing(&stored, &again); field != "" {
			return fmt.Sprintf("turn %d: the stored %s is not what the engine gives", n, field)
		}
	}
	if r.Status == trace.Completed && !s.Done(state) {
		return fmt.Sprintf("turn %d: it is missing from a completed run", r.Turns+1)
	}
	if r.Status == trace.Interrupted { // its snapshot is known not to load
		return ""
	}
	if stored, err := s.Resume(r.snapshot); err != nil || differing(stored, state) != "" {
		return fmt.Sprintf("turn %d: the snapshot is not the state after this turn", r.Turns)
	}
	return ""
}

// differing names the first field in which two values differ as JSON, where an empty list is as good as none.
func differing[T any](a, b *T) string {
	if reflect.DeepEqual(a, b) {
		return ""
	}
	var fields [2]map[string]json.RawMessage
	for i, value := range []*T{a, b} {
		if data, err := json.Marshal(value); err != nil || json.Unmarshal(data, &fields[i]) != nil {
			return "record"
		}
		maps.DeleteFunc(fields[i], func(_ string, v json.RawMessage) bool { return string(v) == "null" || string(v) == "[]" })
	}
	for _, name := range slices.Sorted(slices.Values(slices.AppendSeq(slices.Collect(maps.Keys(fields[0])), maps.Keys(fields[1])))) {
		if string(fields[0][name]) != string(fields[1][name]) {
			return name
		}
	}
	return ""
}
