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
