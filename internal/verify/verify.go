// Package verify audits a database: its integrity, and whether each stored run is what the engine makes of the
// same seed and commands. It changes nothing.
package verify

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"time"

	"github.com/waylay-study/waylay/internal/live"
	"github.com/waylay-study/waylay/internal/store"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

// Report is what an audit found. It holds no typed text.
type Report struct {
	Runs, Turns int      // replayed
	Skipped     int      // runs with turns from another revision of the engine; only their numbering is checked
	Differences []string // the first of each run that has one
}

// All audits every study. A server may be using the database; each run is read at one moment.
func All(ctx context.Context, db *store.DB) (report Report, err error) {
	var everyone []store.Participant
	err = db.Read(ctx, func(tx *store.Tx) error {
		if err := tx.CheckIntegrity(); err != nil {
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
	for i := 0; i < len(everyone) && err == nil; i++ {
		if p := everyone[i]; p.StartedAt != 0 {
			err = report.add(ctx, db, studies, p.Token)
		}
	}
	return report, err
}

func (r *Report) add(ctx context.Context, db *store.DB, studies *live.Service, token string) error {
	var p store.Participant
	var turns []trace.Turn
	var snapshot []byte
	var answers []trace.Answer
	err := db.Read(ctx, func(tx *store.Tx) (err error) {
		if p, err = tx.ParticipantByToken(token); err != nil {
			return err
		}
		if snapshot, err = tx.Snapshot(p.ID); err != nil {
			return err
		}
		if answers, err = tx.Answers(p.ID); err != nil {
			return err
		}
		turns, err = tx.Turns(p.ID, 0)
		return err
	})
	if err != nil || p.Status == trace.Withdrawn {
		return err
	}
	s, err := studies.Version(ctx, p.Study, p.Version)
	if err != nil {
		return fmt.Errorf("load version %d of %s: %w", p.Version, p.Study, err)
	}
	difference := numbering(turns, p.Turns)
	if slices.ContainsFunc(turns, func(t trace.Turn) bool { return t.Revision != study.Revision }) {
		r.Skipped++
	} else if r.Runs, r.Turns = r.Runs+1, r.Turns+p.Turns; difference == "" {
		difference = replay(s, &p, answers, turns, snapshot)
	}
	if difference != "" {
		r.Differences = append(r.Differences, fmt.Sprintf("study %s, participant %s, %s", p.Study, p.Pseudonym, difference))
	}
	return nil
}

func numbering(turns []trace.Turn, last int) string {
	for n := range last + 1 {
		if n >= len(turns) || turns[n].Number != n {
			return fmt.Sprintf("turn %d: it is missing", n)
		}
	}
	if len(turns) > last+1 {
		return fmt.Sprintf("turn %d: it comes after the run's last", last+1)
	}
	return ""
}

func replay(s *study.Study, p *store.Participant, answers []trace.Answer, turns []trace.Turn, snapshot []byte) string {
	state, again, err := s.Start(p.Condition, uint64(p.Seed), answers...)
	for n, stored := range turns {
		if n > 0 {
			again, err = s.Step(state, study.Input{Text: stored.Command, Aids: stored.Aids, Elapsed: time.Duration(stored.ElapsedMS) * time.Millisecond})
		}
		if err != nil {
			return fmt.Sprintf("turn %d: it cannot be played: %v", n, err)
		}
		if field := differing(&stored, &again); field != "" {
			return fmt.Sprintf("turn %d: the stored %s is not what the engine gives", n, field)
		}
	}
	if p.Status == trace.Interrupted { // its snapshot is known not to load
		return ""
	}
	if stored, err := s.Resume(snapshot); err != nil || differing(stored, state) != "" {
		return fmt.Sprintf("turn %d: the snapshot is not the state after this turn", p.Turns)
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
