// Package services wires together the jobs that change a running study. Each is a package beside this one, and each
// change is committed before it is reported.
package services

import (
	"time"

	"github.com/waylay-study/waylay/internal/recruit/prolific"
	"github.com/waylay-study/waylay/internal/recruit/recruiters"
	"github.com/waylay-study/waylay/internal/server/curate"
	"github.com/waylay-study/waylay/internal/server/enrol"
	"github.com/waylay-study/waylay/internal/server/live"
	"github.com/waylay-study/waylay/internal/server/payment"
	"github.com/waylay-study/waylay/internal/server/play"
	"github.com/waylay-study/waylay/internal/server/publish"
	"github.com/waylay-study/waylay/internal/server/retention"
	"github.com/waylay-study/waylay/internal/server/store"
)

// All are the jobs of one data folder.
type All struct {
	Studies   *live.Studies
	Publisher *publish.Service
	Enrolment *enrol.Service
	Play      *play.Service
	Payments  *payment.Service
	Retention *retention.Service
	Curation  *curate.Service
}

// New serves a database by a clock.
func New(db *store.DB, now func() time.Time) *All {
	studies := live.New(db, now)
	playing := play.New(studies)
	return &All{
		Studies:   studies,
		Publisher: publish.New(studies),
		Enrolment: enrol.New(studies, playing),
		Play:      playing,
		Payments:  payment.New(studies),
		Retention: retention.New(studies),
		Curation:  curate.New(studies),
	}
}

// NewRehearsal serves a throwaway database to simulated participants, whose runs follow from a seed.
func NewRehearsal(db *store.DB, now func() time.Time, seed uint64) *All {
	s := New(db, now)
	s.Studies.Rehearsal = true
	s.Enrolment.Repeatable(seed)
	return s
}

// Connect gives the services their way to Prolific, before they serve anyone. Without one, as in a rehearsal, they have
// no API and do not ask for signed links.
func (s *All) Connect(client *prolific.Client) {
	s.Enrolment.Connect(recruiters.Connections{Prolific: client})
	s.Payments.Connect(client)
}
