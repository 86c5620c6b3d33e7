package console

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/waylay-study/waylay/internal/server/accounts"
	"github.com/waylay-study/waylay/internal/server/store"
)

const (
	// The same form with the same values is a repeat while its handler runs, and for repeatWindow after that, unless the
	// session sends another form meanwhile. Where there is good reason to send it again, clickWindow applies instead.
	repeatWindow = time.Minute
	clickWindow  = 3 * time.Second

	// answerLife is short, since a page may hold a one-time link, Prolific IDs or typed text.
	answerLife = 15 * time.Minute

	// Past either limit, the oldest answers go.
	maxAnswers     = 500
	maxAnswerBytes = 32 << 20
)

// viewer is who a page was drawn for. It is zero before signing in.
type viewer struct {
	token string // the session's form token
	study string
	role  store.Role
	admin bool
}

func (r *request) viewer() viewer {
	return viewer{token: r.formToken, study: r.study.ID, role: r.role, admin: r.account.Admin}
}

// mayStillSee reports whether this is the session that a page was drawn for, and it has lost no right since.
func (v viewer) mayStillSee(then viewer) bool {
	keepsRights := v.role >= then.role && (v.admin || !then.admin)
	return v.token == then.token && v.study == then.study && keepsRights
}

// sending is a form as it was first sent, with its answer once there is one.
type sending struct {
	id       string // names the answer in an address
	key      [sha256.Size]byte
	form     [sha256.Size]byte // the hash of its ID, which a stranger could make long
	by       viewer
	ctx      context.Context // for the handler
	cancel   context.CancelFunc
	replaces []chan struct{} // the ends of earlier sendings of this form, with other values
	done     chan struct{}
	answer   *answer // nil until done

	// These are guarded by the ledger's lock.
	waiting                int    // requests that want the answer
	token                  string // of the session that the browser is in afterwards
	superseded             bool   // the same again is no longer a repeat
	outdated               bool   // something of its study was erased while the handler ran
	repeatUntil, keepUntil time.Time
}

// wait reports whether the answer came before ctx ended.
func (s *sending) wait(ctx context.Context) bool {
	select {
	case <-s.done:
		return ctx.Err() == nil
	case <-ctx.Done():
		return false
	}
}

// ledger remembers recent forms and their answers. Nothing in it outlasts the process.
type ledger struct {
	now      func() time.Time
	mu       sync.Mutex
	sendings []*sending // the oldest first
	sweepDue bool
}

func (l *ledger) find(key [sha256.Size]byte) *sending {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.repeated(key)
}

func (l *ledger) repeated(key [sha256.Size]byte) *sending {
	for _, s := range l.sendings {
		if s.key == key && !s.superseded && (s.answer == nil || l.now().Before(s.repeatUntil)) {
			return s
		}
	}
	return nil
}

// join returns the sending that a form repeats, or a new one that the caller must finish. Either way it must leave.
func (l *ledger) join(ctx context.Context, key [sha256.Size]byte, formID string, by viewer) (s *sending, isFirst bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if s = l.repeated(key); s != nil && by.mayStillSee(s.by) {
		s.waiting++
		return s, false
	}
	s = &sending{id: strings.ToLower(rand.Text()), key: key, form: sha256.Sum256([]byte(formID)), by: by, token: by.token,
		done: make(chan struct{}), waiting: 1}
	s.ctx, s.cancel = context.WithCancel(context.WithoutCancel(ctx))
	for _, earlier := range l.sendings {
		changedMind := earlier.answer == nil && earlier.token == by.token && earlier.form == s.form
		if changedMind {
			earlier.abandon()
			s.replaces = append(s.replaces, earlier.done)
		}
	}
	if by.token != "" {
		l.supersede(by.token) // so that one can pause, open, and pause again from the first page
	}
	l.sendings = append(l.sendings, s)
	return s, true
}

func (l *ledger) supersede(token string) {
	for _, s := range l.sendings {
		if s.token == token && s.answer != nil {
			s.superseded = true
		}
	}
}

// endSession makes sure that the form which began a session begins a new one if it is sent again.
func (l *ledger) endSession(token string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.supersede(token)
}

func (s *sending) abandon() {
	s.superseded = true
	s.cancel()
}

// leave notes that a request no longer wants the answer. Work that nobody comes back for is stopped.
func (l *ledger) leave(s *sending) {
	l.mu.Lock()
	defer l.mu.Unlock()
	s.waiting--
	l.sweep()
	if s.answer == nil {
		l.after(clickWindow, func() {
			if s.answer == nil && s.waiting == 0 {
				s.abandon()
			}
		})
	}
}

// after calls fn with the lock held.
func (l *ledger) after(delay time.Duration, fn func()) {
	time.AfterFunc(delay, func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		fn()
	})
}

func (l *ledger) finish(s *sending, a *answer) {
	l.mu.Lock()
	defer l.mu.Unlock()
	window, life := repeatWindow, answerLife
	switch {
	case a.leavesFormInPlace(), s.outdated && a.mayShowData():
		window, life = clickWindow, clickWindow
	case a.status == 0 || a.status >= http.StatusBadRequest: // its cause may have been put right
		window = clickWindow
	case a.isRedirect() && a.notice == "":
		life = window
	}
	if secret, _ := a.session(); secret != "" {
		s.token = accounts.FormToken(secret)
	}
	s.answer, s.repeatUntil, s.keepUntil = a, l.now().Add(window), l.now().Add(life)
	s.cancel()
	close(s.done)
	l.sweep()
}

// kept returns an answer, or nil if it has gone or is not for this viewer.
func (l *ledger) kept(id string, v viewer) *answer {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, s := range l.sendings {
		if s.id == id && l.now().Before(s.keepUntil) && v.mayStillSee(s.by) {
			return s.answer
		}
	}
	return nil
}

// forget drops a study's pages and downloads, which may show what has just been erased. One that is still being made
// is kept only long enough for its browser to fetch it.
func (l *ledger) forget(study string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, s := range l.sendings {
		if s.by.study != study {
			continue
		}
		if s.answer == nil {
			s.outdated = true
		} else if s.answer.mayShowData() {
			s.superseded, s.keepUntil = true, time.Time{}
		}
	}
	l.sweep()
}

// sweep drops the answers that have expired or are over the limits, except those being sent. The newest stays whatever
// its size, since its browser has yet to fetch it.
func (l *ledger) sweep() {
	count, size := 0, 0
	for i, s := range slices.Backward(l.sendings) {
		if s.answer == nil {
			continue
		}
		count++
		size += len(s.answer.body)
		overLimit := count > maxAnswers || count > 1 && size > maxAnswerBytes
		if s.waiting == 0 && (overLimit || !l.now().Before(s.keepUntil)) {
			s.answer.close()
			l.sendings[i] = nil
		}
	}
	l.sendings = slices.DeleteFunc(l.sendings, func(s *sending) bool { return s == nil })
	if len(l.sendings) > 0 && !l.sweepDue { // so that secrets go on time, even if no other form comes
		l.sweepDue = true
		l.after(clickWindow, func() {
			l.sweepDue = false
			l.sweep()
		})
	}
}
