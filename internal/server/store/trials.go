package store

import "github.com/waylay-study/waylay/study/trace"

// Trial is a replay on a judge's list.
type Trial struct {
	trace.Trial
	Run  int64 // the participant whose stored run it is, or 0
	Gone bool  // it is a stored run that may no longer be shown
}

// AddTrials stores a judge's list, and numbers it.
func (tx *Tx) AddTrials(judge int64, trials []Trial) error {
	for i, t := range trials {
		if err := tx.exec(`INSERT INTO trials (participant, number, stimulus, kind, source, skill, stand_in, run)
			VALUES (?, ?, ?, ?, ?, ?, ?, nullif(?, 0))`, judge, i+1, t.Stimulus, t.Kind, t.Source, t.Skill, t.StandIn, t.Run); err != nil {
			return err
		}
	}
	return nil
}

// Trials returns a judge's list, in order.
func (tx *Tx) Trials(judge int64) ([]Trial, error) {
	return list(tx, `SELECT number, position, stimulus, kind, source, skill, stand_in, elapsed_ms, ifnull(run, 0), ifnull(pseudonym, ''),
			kind = ?2 AND (run IS NULL OR NOT may_show OR EXISTS (SELECT 1 FROM exclusions e WHERE e.participant = run AND rule IN (?3, ?4)))
		FROM trials LEFT JOIN participants ON id = run WHERE participant = ?1 ORDER BY number`,
		args{judge, trace.RunStimulus, trace.ExcludedOnProlific, trace.ExcludedImpostor}, func(t *Trial) args {
			return args{&t.Number, &t.Position, &t.Stimulus, &t.Kind, &t.Source, &t.Skill, &t.StandIn, &t.ElapsedMS, &t.Run, &t.Player, &t.Gone}
		})
}

// judged lists the trials that a participant has judged.
func (tx *Tx) judged(judge int64) (judged []trace.Trial, err error) {
	trials, err := tx.Trials(judge)
	for _, t := range trials {
		if t.Position > 0 {
			judged = append(judged, t.Trial)
		}
	}
	return judged, err
}

// CloseTrial marks a trial as the latest that its judge has judged.
func (tx *Tx) CloseTrial(judge int64, number int, elapsedMS int64) error {
	return tx.exec(`UPDATE trials SET position = 1 + (SELECT max(position) FROM trials WHERE participant = ?1), elapsed_ms = ?3
		WHERE participant = ?1 AND number = ?2`, judge, number, elapsedMS)
}

// Showable lists, in the order in which they finished, the usable runs of a study by people who agreed
// to be shown. It leaves out the run of whoever has the judge's Prolific ID.
func (tx *Tx) Showable(study string, judge int64) ([]Participant, error) {
	return list(tx, tx.selectParticipants()+`
		WHERE study = ?1 AND may_show AND status = 'completed' AND NOT preview
			AND id NOT IN (SELECT participant FROM exclusions)
			AND id NOT IN (SELECT theirs.participant FROM identities own JOIN identities theirs USING (prolific_pid)
				WHERE own.participant = ?2 AND theirs.study = ?1 AND theirs.participant IS NOT NULL)
		ORDER BY finished_at, id`, args{study, judge}, (*Participant).fields)
}

// TrialCounts returns how many trials each participant of a study has judged.
func (tx *Tx) TrialCounts(study string) (map[int64]int, error) {
	rows, err := list(tx, "SELECT id, count(*) FROM participants JOIN trials ON participant = id WHERE study = ? AND position > 0 GROUP BY id",
		args{study}, func(r *[2]int64) args { return args{&r[0], &r[1]} })
	counts := map[int64]int{}
	for _, r := range rows {
		counts[r[0]] = int(r[1])
	}
	return counts, err
}
