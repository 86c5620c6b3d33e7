// Package payment sets a study's record beside Prolific's, to say who is owed what, and makes the study's draft there.
package payment

import (
	"sync"

	"github.com/waylay-study/waylay/internal/recruit/prolific"
	"github.com/waylay-study/waylay/internal/server/live"
	"github.com/waylay-study/waylay/internal/server/store"
)

// Service deals with Prolific for a data folder's studies.
type Service struct {
	studies *live.Studies
	db      store.Front

	client   *prolific.Client
	drafting sync.Mutex // held from a request for a draft to its outcome, which a second click then finds
	syncs    syncs
}

// New makes the service.
func New(studies *live.Studies) *Service {
	return &Service{studies: studies, db: studies.DB}
}

// Connect gives the service its way to Prolific's API, before it serves anyone.
func (s *Service) Connect(client *prolific.Client) { s.client = client }
