package web

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/waylay-study/waylay/internal/server/accounts"
	"github.com/waylay-study/waylay/internal/server/store"
)

// visitor is a browser at an address, which keeps its cookies.
type visitor struct {
	site    *site
	address string
	cookies map[string]string
}

func (s *site) from(address string) *visitor { return &visitor{s, address, map[string]string{}} }

func (v *visitor) post(path string, form url.Values) (status int, body string) {
	form.Set("csrf", accounts.FormToken(v.cookies["waylay_session"]))
	request := httptest.NewRequest(http.MethodPost, path, strings.NewReader(form.Encode()))
	request.RemoteAddr = v.address + ":1"
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	for name, value := range v.cookies {
		request.AddCookie(&http.Cookie{Name: name, Value: value})
	}
	recorder := httptest.NewRecorder()
	v.site.ServeHTTP(recorder, request)
	for _, line := range recorder.Header().Values("Set-Cookie") {
		cookie := must(http.ParseSetCookie(line))
		v.cookies[cookie.Name] = cookie.Value
	}
	return recorder.Code, recorder.Body.String()
}

func (v *visitor) signIn(name, password string, want int) {
	v.site.t.Helper()
	if status, _ := v.post("/admin/signin", url.Values{"name": {name}, "password": {password}}); status != want {
		v.site.t.Fatalf("%s from %s got %d, want %d", name, v.address, status, want)
	}
}

func TestRightPasswordsAreNotCounted(t *testing.T) {
	s := newSite(t)
	for range 12 {
		s.from("192.0.2.1").signIn("ada", password, http.StatusSeeOther)
	}
}

func TestWrongPasswordsElsewhereDoNotLockOutAKnownBrowser(t *testing.T) {
	s := newSite(t)
	s.member("ed", store.Editor)
	ada, ed := s.from("192.0.2.1"), s.from("192.0.2.2")
	ada.signIn("ada", password, http.StatusSeeOther)
	ada.post("/admin/signout", url.Values{})
	ed.signIn("ed", password, http.StatusSeeOther)
	for i := range 10 {
		s.from(fmt.Sprint("198.51.100.", i)).signIn("ada", "wrong", http.StatusUnauthorized)
	}
	s.from("198.51.100.99").signIn("ada", password, http.StatusTooManyRequests)
	ed.signIn("ada", password, http.StatusTooManyRequests) // known, but for another name
	ada.signIn("ada", password, http.StatusSeeOther)
	for range 10 {
		ada.signIn("ada", "wrong", http.StatusUnauthorized)
	}
	ada.signIn("ada", password, http.StatusTooManyRequests)
	s.skew.Store(int64(15 * time.Second))
	ada.signIn("ada", password, http.StatusSeeOther)
}

func TestChangingOnesPassword(t *testing.T) {
	const fresh = "some other words"
	s := newSite(t)
	elsewhere := s.member("ann", store.Analyst)
	ann := s.from("192.0.2.1")
	ann.signIn("ann", password, http.StatusSeeOther)
	change := func(current, to string, want int, says string) {
		t.Helper()
		status, body := ann.post("/admin/password", url.Values{"current": {current}, "password": {to}})
		if status != want || !strings.Contains(body, says) || strings.Contains(body, fresh) {
			t.Fatalf("from %q to %q: got %d, want %d with %q", current, to, status, want, says)
		}
	}
	signedIn := func(session string) bool {
		status, _, _ := s.ask(session, http.MethodGet, "/admin", nil)
		return status == http.StatusOK
	}
	change("wrong", fresh, http.StatusUnprocessableEntity, `id="problem-current"`)
	if change(password, "short", http.StatusUnprocessableEntity, `id="problem-password"`); !signedIn(elsewhere) {
		t.Error("a refused change ended a sign-in")
	}
	before := ann.cookies["waylay_session"]
	change(password, fresh, http.StatusSeeOther, "")
	if signedIn(elsewhere) || signedIn(before) || !signedIn(ann.cookies["waylay_session"]) || !signedIn(s.admin) {
		t.Error("of the account's sign-ins, only the new one should be left")
	}
	s.from("192.0.2.2").signIn("ann", password, http.StatusUnauthorized)
	s.from("192.0.2.2").signIn("ann", fresh, http.StatusSeeOther)
	for range 10 {
		change("wrong", password, http.StatusUnprocessableEntity, "not your current password")
	}
	change(fresh, password, http.StatusTooManyRequests, "too many wrong passwords")
}
