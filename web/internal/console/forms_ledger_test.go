package console

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"testing"
	"time"
)

func TestKeptAnswersAreBounded(t *testing.T) {
	for size, want := range map[int]int{1: maxAnswers, maxAnswerBytes / 4: 4, maxAnswerBytes + 1: 1} {
		l, body := &ledger{now: time.Now}, make([]byte, size)
		var last *sending
		for i := range maxAnswers + 10 {
			last, _ = l.join(t.Context(), sha256.Sum256(fmt.Append(nil, i)), "form", viewer{})
			l.finish(last, &answer{status: http.StatusOK, body: body})
			l.leave(last)
		}
		l.mu.Lock()
		kept := len(l.sendings)
		l.mu.Unlock()
		if kept != want || l.kept(last.id, viewer{}) == nil {
			t.Errorf("of answers of %d bytes %d are kept, want the newest %d", size, kept, want)
		}
	}
}

func TestAPageMadeDuringAnErasureIsKeptOnlyToBeFetched(t *testing.T) {
	for status, wantKept := range map[int]bool{http.StatusOK: false, http.StatusInternalServerError: true} {
		now, owner := time.Now(), viewer{study: "pilot"}
		l := &ledger{now: func() time.Time { return now }}
		s, _ := l.join(t.Context(), sha256.Sum256(nil), "form", owner)
		l.forget("pilot")
		l.finish(s, &answer{status: status})
		if l.kept(s.id, owner) == nil {
			t.Errorf("a page of status %d cannot be fetched", status)
		}
		l.mu.Lock()
		now = now.Add(clickWindow)
		l.mu.Unlock()
		if kept := l.kept(s.id, owner) != nil; kept != wantKept {
			t.Errorf("a page of status %d is kept: %v", status, kept)
		}
	}
}
