package console

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/labstack/echo/v4"
)

// Every form of the console is handled in one way, at the router, so that a handler only does its work and answers.
//
// A form carries an ID, new each time that it is drawn. The same ID with the same values is a repeat, such as a double
// click, and gets the first answer without the handler being called. If a handler answers with a page, the page is kept
// and the browser is redirected to it, so that Back and reload never send anything. A request without an ID is a
// program's, and is answered directly.

// The hidden fields of a form.
const (
	formIDField   = "form-id"
	formPageField = "form-page" // the address of the page that the form is on
)

// The query parameters that name something kept.
const (
	answerParam = "answer" // a whole page, shown in place of the one at that address
	noticeParam = "done"   // a sentence, shown above it
)

// fromPage reports whether a request is a form that a person sent from a page.
func fromPage(c echo.Context) bool {
	return c.Request().Method == http.MethodPost && c.FormValue(formIDField) != ""
}

// once answers a form that a person sent. It calls handle unless the form is a repeat.
func (r *request) once(forms *ledger, handle func(*request) error) error {
	if !fromPage(r) {
		return handle(r)
	}
	s, isFirst := forms.join(r.ctx(), r.fingerprint(), r.FormValue(formIDField), r.viewer())
	leave := sync.OnceFunc(func() { forms.leave(s) })
	defer leave()
	if !isFirst {
		return s.give(r)
	}
	// A second click makes the browser drop the first request, so the work must outlive it.
	defer context.AfterFunc(r.ctx(), leave)()
	failure := r.record(forms, s, handle)
	return errors.Join(failure, s.give(r))
}

// record runs a handler, and files its answer. It returns the handler's error for the log, having made a page of it.
func (r *request) record(forms *ledger, s *sending, handle func(*request) error) error {
	request, response := r.Request(), r.Response()
	a := &answer{header: http.Header{}}
	r.SetRequest(request.WithContext(s.ctx))
	r.SetResponse(echo.NewResponse(a, r.Echo()))
	defer func() { // even after a panic, or repeats would wait for ever
		r.SetRequest(request)
		r.SetResponse(response)
		a.page, a.notice = r.here(), r.notice
		forms.finish(s, a)
	}()
	for _, earlier := range s.replaces {
		<-earlier
	}
	err := handle(r)
	if err != nil {
		a.reset()
		r.SetRequest(request.WithContext(context.WithoutCancel(s.ctx)))
		r.SetResponse(echo.NewResponse(a, r.Echo()))
		err = errors.Join(err, r.explain(err))
	}
	return err
}

// give sends a form's answer, as soon as there is one.
func (s *sending) give(c echo.Context) error {
	if !s.wait(c.Request().Context()) {
		return nil // nobody is left to tell
	}
	switch a := s.answer; {
	case a.status == 0:
		return errors.New("the form's handler gave no answer")
	case a.isPage():
		return c.Redirect(http.StatusSeeOther, withParam(a.page, answerParam, s.id))
	case a.isRedirect() && a.notice != "":
		a.copyHeader(c)
		return c.Redirect(http.StatusSeeOther, withParam(a.header.Get(echo.HeaderLocation), noticeParam, s.id))
	default:
		return a.send(c)
	}
}

// changedSession finds the form that a request repeats, if that form ended the session in which both were sent, as
// changing a password does.
func (l *ledger) changedSession(r *request) *sending {
	if !fromPage(r) {
		return nil
	}
	s := l.find(r.fingerprint())
	if s == nil || !s.wait(r.ctx()) {
		return nil
	}
	if _, changed := s.answer.session(); !changed {
		return nil
	}
	return s
}

// recall shows the kept page that the address names, or else has handle show the page itself.
func (r *request) recall(forms *ledger, handle func(*request) error) error {
	if a := forms.kept(r.QueryParam(noticeParam), r.viewer()); a != nil {
		r.notice = a.notice
	}
	if id := r.QueryParam(answerParam); id != "" {
		if a := forms.kept(id, r.viewer()); a != nil && a.isPage() {
			return a.send(r)
		}
		r.notice = "The answer to your form is no longer kept, so this is the page as it stands now. Nothing was sent again."
	}
	return handle(r)
}

// fingerprint is the same for two requests only if they send the same values and files to the same place. The values
// include the form's ID and the session's token.
func (r *request) fingerprint() [sha256.Size]byte {
	sum := sha256.New()
	fmt.Fprintf(sum, "%q%q", r.Request().URL.Path, r.Request().Form.Encode())
	for _, name := range slices.Sorted(maps.Keys(r.uploads)) {
		for _, file := range r.uploads[name] {
			fmt.Fprintf(sum, "%q%q%d:%s", name, file.Name, len(file.Data), file.Data)
		}
	}
	return [sha256.Size]byte(sum.Sum(nil))
}

// here is the address of the page that the researcher is on: the one asked for, or the one that a form came from.
func (r *request) here() string {
	if r.Request().Method == http.MethodGet {
		return cmp.Or(localPage(r.Request().URL.RequestURI()), root)
	}
	if from := localPage(r.FormValue(formPageField)); from != "" {
		return from
	}
	if id := r.Param("study"); id != "" {
		return studyPath(url.PathEscape(id))
	}
	return root
}

// maxAddress is far more than any page of the console needs.
const maxAddress = 2000

// localPage returns an address in the console, without anything kept that it names. For any other it returns "".
func localPage(address string) string {
	u, err := url.Parse(address)
	if err != nil || len(address) > maxAddress {
		return ""
	}
	if u.Scheme != "" || u.Host != "" || !inConsole(path.Clean(u.Path)) {
		return ""
	}
	query := u.Query()
	query.Del(answerParam)
	query.Del(noticeParam)
	return (&url.URL{Path: path.Clean(u.Path), RawQuery: query.Encode()}).String()
}

func inConsole(address string) bool { return address == root || strings.HasPrefix(address, root+"/") }

// withParam adds to an address's query. It drops the fragment, which would scroll a notice out of sight.
func withParam(address, name, value string) string {
	address, _, _ = strings.Cut(address, "#")
	separator := "?"
	if strings.Contains(address, "?") {
		separator = "&"
	}
	return address + separator + url.Values{name: {value}}.Encode()
}
