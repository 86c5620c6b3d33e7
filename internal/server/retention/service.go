// Package retention removes what a study may no longer keep: a person's data when they ask, and the link between
// pseudonyms and IDs when its time is up.
package retention

import (
	"github.com/waylay-study/waylay/internal/server/live"
	"github.com/waylay-study/waylay/internal/server/store"
)

// Service erases from a data folder's studies.
type Service struct {
	studies *live.Studies
	db      store.Front
}

// New makes the service.
func New(studies *live.Studies) *Service {
	return &Service{studies: studies, db: studies.DB}
}
