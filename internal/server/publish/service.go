// Package publish freezes studies as versions, and opens, pauses and closes them.
package publish

import (
	"github.com/waylay-study/waylay/internal/server/live"
	"github.com/waylay-study/waylay/internal/server/store"
)

// Service publishes a data folder's studies.
type Service struct {
	studies *live.Studies
	db      store.Front
}

// New makes the service.
func New(studies *live.Studies) *Service {
	return &Service{studies: studies, db: studies.DB}
}
