// Package curate stores a researcher's decisions about runs: exclusions by hand, and versions of the labels.
package curate

import (
	"github.com/waylay-study/waylay/internal/server/live"
	"github.com/waylay-study/waylay/internal/server/store"
)

// Service stores those decisions for a data folder's studies.
type Service struct {
	studies *live.Studies
	db      store.Front
}

// New makes the service.
func New(studies *live.Studies) *Service {
	return &Service{studies: studies, db: studies.DB}
}
