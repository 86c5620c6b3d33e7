package store

import (
	"cmp"
	"iter"

	"github.com/waylay-study/waylay/study/trace"
)

// Dataset is a study's record as of one transaction, in the types that exports and analysis see.
type Dataset struct {
	tx           *Tx
	study        trace.Study
	participants []Participant
}

// Dataset opens a study's record, or returns ErrNotFound.
func (tx *Tx) Dataset(study string) (*Dataset, error) {
	versions, err := tx.Versions(study)
	if err != nil {
		return nil, err
	}
	d := &Dataset{tx: tx, study: trace.Study{ID: study}}
	for _, v := range versions {
		d.study.Versions = append(d.study.Versions, v.Design)
	}
	d.participants, err = tx.Participants(study)
	return d, err
}

// Study returns the study's designs.
func (d *Dataset) Study() trace.Study { return d.study }

// Runs yields everyone who consented, one at a time, in the order of their pseudonyms.
func (d *Dataset) Runs() iter.Seq2[trace.Run, error] {
	return func(yield func(trace.Run, error) bool) {
		for _, p := range d.participants {
			if !p.Consent.Given() {
				continue
			}
			run := trace.Run{Pseudonym: p.Pseudonym, Version: p.Version, Condition: p.Condition, Status: p.Status, Device: p.Device,
				ConsentHash: p.Consent.FormHash, DurationMS: max(0, cmp.Or(p.FinishedAt, p.SeenAt)-p.Consent.At)}
			var err error
			if run.Turns, err = d.tx.Turns(p.ID, 1); !yield(run, err) {
				return
			}
		}
	}
}
