package live

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/waylay-study/waylay/internal/server/store"
	"github.com/waylay-study/waylay/internal/stage/judging"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

// Deal lists a judge's trials in the order of the file, and the stimuli that have fewer runs than they ask for.
func Deal(tx *store.Tx, st *study.Study, judge int64) (trials []store.Trial, short []Shortage, err error) {
	for _, s := range st.Judging().Stimuli {
		before := len(trials)
		if s.Kind() != trace.RunStimulus {
			for n := range s.Size() {
				trials = append(trials, store.Trial{Trial: s.Trial(n)})
			}
		} else if trials, err = appendRuns(tx, trials, st, &s, judge); err != nil {
			return nil, nil, err
		}
		if found := len(trials) - before; found < s.Size() {
			short = append(short, Shortage{s, found})
		}
	}
	return trials, short, nil
}

// appendRuns takes the runs that a stimulus names, or else the first to have finished, so that judges see the same
// ones while the other study goes on. No run is dealt twice.
func appendRuns(tx *store.Tx, trials []store.Trial, st *study.Study, s *judging.Stimulus, judge int64) ([]store.Trial, error) {
	players, err := tx.Showable(s.Study, fmt.Sprintf("%x", sha256.Sum256(st.Freeze().World)), judge)
	if err != nil {
		return nil, err
	}
	if len(s.Participants) > 0 {
		place := func(p store.Participant) int { return slices.Index(s.Participants, p.Pseudonym) }
		players = slices.DeleteFunc(players, func(p store.Participant) bool { return place(p) < 0 })
		slices.SortFunc(players, func(a, b store.Participant) int { return place(a) - place(b) })
	} else {
		reserved := judging.Named(st.Judging().Stimuli, s.Study)
		players = slices.DeleteFunc(players, func(p store.Participant) bool { return slices.Contains(reserved, p.Pseudonym) })
	}
	full := len(trials) + s.Size()
	for _, p := range players {
		if len(trials) == full || slices.ContainsFunc(trials, func(t store.Trial) bool { return t.Run == p.ID }) {
			continue
		}
		replay, long, err := StoredReplay(tx, st, p.ID)
		if err != nil {
			return nil, err
		}
		if t := s.Trial(0); long {
			// The name tells runs apart in public, and after withdrawal, without leading back to a pseudonym.
			t.Stimulus += fmt.Sprintf(".%.4x", sha256.Sum256([]byte(st.ID+" "+p.Token)))
			t.Skill = cmp.Or(t.Skill, replay.Skill)
			trials = append(trials, store.Trial{Trial: t, Run: p.ID})
		}
	}
	return trials, nil
}

// StoredReplay cuts a stored run as a judging study shows it. long is false if the run is too short for that.
func StoredReplay(tx *store.Tx, st *study.Study, run int64) (replay judging.Replay, long bool, err error) {
	turns, err := tx.Turns(run, 0)
	var vocabulary []string
	if st.Judging().Commands == judging.Typed {
		vocabulary = st.Vocabulary()
	}
	replay, long = st.Judging().Cut(turns, vocabulary)
	return replay, long, err
}

// Shortage is a stimulus that has fewer stored runs than it asks for.
type Shortage struct {
	Stimulus judging.Stimulus
	Found    int
}

func (s Shortage) String() string {
	return fmt.Sprintf("The stimulus %s has %d of its %d runs, and with none the study admits nobody. A run must be usable, long enough, "+
		"and from someone who agreed to be shown. Collect more in the study %q, or ask for fewer.", s.Stimulus.ID, s.Found, s.Stimulus.Size(), s.Stimulus.Study)
}

// ShortagesIn is Shortages, within a transaction.
func ShortagesIn(tx *store.Tx, st *study.Study) ([]Shortage, error) {
	if st.Judging() == nil {
		return nil, nil
	}
	_, short, err := Deal(tx, st, 0)
	return short, err
}

// Shortages lists the stimuli of which a new judge would see fewer runs than a study asks for.
func (s *Studies) Shortages(ctx context.Context, st *study.Study) ([]Shortage, error) {
	return store.Get(ctx, s.DB.DB, func(tx *store.Tx) ([]Shortage, error) { return ShortagesIn(tx, st) })
}

// stocked reports whether every stimulus has something to show. One withdrawal need not shut a study that is recruiting.
func stocked(tx *store.Tx, st *study.Study) (bool, error) {
	short, err := ShortagesIn(tx, st)
	return err == nil && !slices.ContainsFunc(short, func(s Shortage) bool { return s.Found == 0 }), err
}
