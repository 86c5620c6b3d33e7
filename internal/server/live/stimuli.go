package live

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"

	"github.com/waylay-study/waylay/internal/server/accounts"
	"github.com/waylay-study/waylay/internal/server/store"
	"github.com/waylay-study/waylay/internal/stage/judging"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

// freezeStimuli stores a new version's bots and videos, and refuses runs that its author may not show.
func (s *Service) freezeStimuli(tx *store.Tx, v store.Version, st edition) (err error) {
	if st.Judging() == nil {
		return nil
	}
	for _, stimulus := range st.Judging().Stimuli {
		switch stimulus.Kind() {
		case trace.VideoStimulus:
			if s.rehearsal == nil { // simulated judges fetch no video, and a thawed study has none to give
				err = freezeVideo(tx, v, st.Study, &stimulus)
			}
		case trace.RunStimulus:
			err = checkSource(tx, v, &stimulus)
		}
		if err != nil {
			return err
		}
	}
	for name, moves := range st.replays {
		err = errors.Join(err, tx.AddBotReplay(v, name, moves))
	}
	return err
}

func refuseStimulus(s *judging.Stimulus, format string, values ...any) error {
	return Refusal("The stimulus " + s.ID + " cannot be used: " + fmt.Sprintf(format, values...) + ".")
}

// freezeVideo takes a video by its hash alone only from a study that the author may see, since exports give hashes.
func freezeVideo(tx *store.Tx, v store.Version, st *study.Study, s *judging.Stimulus) error {
	if video, read := st.Video(s.SHA256); read {
		return errors.Join(tx.PutVideo(s.SHA256, video), tx.UseVideo(v, s.ID, s.SHA256))
	}
	holders, err := tx.StudiesWithVideo(s.SHA256)
	if err != nil {
		return err
	}
	for _, id := range holders {
		if may, err := maySee(tx, v.Author, id); err != nil {
			return err
		} else if may || id == v.Study {
			return tx.UseVideo(v, s.ID, s.SHA256)
		}
	}
	return refuseStimulus(s, "none of your studies has its video. Put %s beside the study file on the server, and publish that with waylay serve", s.Video)
}

// maySee reports whether an author has a role in a study. A study file has no author, and comes from whoever runs the
// server and so holds the database.
func maySee(tx *store.Tx, author, id string) (bool, error) {
	if author == "" {
		return true, nil
	}
	account, err := tx.Account(author)
	if err != nil {
		return false, err
	}
	role, err := accounts.RoleIn(tx, account, id)
	return role != store.NoRole, err
}

func checkSource(tx *store.Tx, v store.Version, s *judging.Stimulus) error {
	may, err := maySee(tx, v.Author, s.Study)
	if err != nil {
		return err
	}
	versions, err := tx.Versions(s.Study)
	switch {
	case !may || errors.Is(err, store.ErrNotFound) || s.Study == v.Study:
		return refuseStimulus(s, "you have no other study %q on this server. Check the ID, publish that study first, or ask its owner for a role in it", s.Study)
	case err != nil:
		return err
	case !slices.ContainsFunc(versions, func(source store.Version) bool { return source.Design.AsksToShow }):
		return refuseStimulus(s, "the study %q has never asked anyone whether they may be shown. Give it consent.being_shown, and collect runs under that", s.Study)
	case !slices.ContainsFunc(versions, func(source store.Version) bool { return source.World == v.World }):
		return refuseStimulus(s, "the study %q has another world, which would tell judges whose runs are people's. Give both the same world file", s.Study)
	}
	for _, pseudonym := range s.Participants {
		p, err := tx.ParticipantByPseudonym(s.Study, pseudonym)
		if errors.Is(err, store.ErrNotFound) || err == nil && !p.Consent.MayShow && p.Status != trace.Withdrawn {
			return refuseStimulus(s, "nobody called %s in the study %q has agreed to be shown. Choose from those with may_show in its participants.csv", pseudonym, s.Study)
		} else if err != nil {
			return err
		}
	}
	return nil
}

// deal lists a judge's trials in the order of the file, and the stimuli that have fewer runs than they ask for.
func deal(tx *store.Tx, st *study.Study, judge int64) (trials []store.Trial, short []Shortage, err error) {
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
		replay, long, err := storedReplay(tx, st, p.ID)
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

func storedReplay(tx *store.Tx, st *study.Study, run int64) (replay judging.Replay, long bool, err error) {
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

func shortages(tx *store.Tx, st *study.Study) ([]Shortage, error) {
	if st.Judging() == nil {
		return nil, nil
	}
	_, short, err := deal(tx, st, 0)
	return short, err
}

// Shortages lists the stimuli of which a new judge would see fewer runs than a study asks for.
func (s *Service) Shortages(ctx context.Context, st *study.Study) ([]Shortage, error) {
	return store.Get(ctx, s.db.DB, func(tx *store.Tx) ([]Shortage, error) { return shortages(tx, st) })
}

// stocked reports whether every stimulus has something to show. One withdrawal need not shut a study that is recruiting.
func stocked(tx *store.Tx, st *study.Study) (bool, error) {
	short, err := shortages(tx, st)
	return err == nil && !slices.ContainsFunc(short, func(s Shortage) bool { return s.Found == 0 }), err
}

// requireRuns refuses to open a study before it has all its runs.
func requireRuns(tx *store.Tx, st *study.Study) error {
	short, err := shortages(tx, st)
	if len(short) > 0 {
		return Refusal("The study cannot open yet. " + short[0].String())
	}
	return err
}
