package console

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"net/url"
)

// agreedField carries the seal of the question to which a person said yes.
const agreedField = "form-agreed"

// question is put to a person before something that cannot be undone.
type question struct {
	heading string   // "Remove sam's account?"
	warning string   // if there is a reason to think again
	effects []string // a paragraph each: what goes, and what stays
	button  string   // "Remove sam"

	audit func() error // called whenever the question is shown, if it tells something that must be logged
}

// seal names a question, so that a yes covers only what was shown.
func (q *question) seal() string {
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%q%q%q", q.heading, q.warning, q.effects)))
}

// asking puts a question before a handler, which then gets the form's values as they were first sent, without files.
// ask returns nil if there is nothing to ask, as when the handler will refuse the form. It is called again on a yes, and
// if the question has changed meanwhile the person is asked afresh. A program is never asked.
func asking(ask func(*request) (*question, error), handle func(*request) error) func(*request) error {
	return func(r *request) error {
		if !fromPage(r) {
			return handle(r)
		}
		q, err := ask(r)
		if err != nil {
			return err
		}
		if q == nil || r.FormValue(agreedField) == q.seal() {
			return handle(r)
		}
		if q.audit != nil {
			if err := q.audit(); err != nil {
				return err
			}
		}
		return r.show(questionPage(r, q))
	}
}

// ownValues are a form's values, without those that every form has.
func (r *request) ownValues() url.Values {
	values := maps.Clone(r.Request().Form)
	for _, name := range []string{"csrf", formIDField, formPageField, agreedField} {
		delete(values, name)
	}
	return values
}
