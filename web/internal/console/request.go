package console

import (
	"context"
	"errors"
	"mime"
	"net/http"
	"slices"
	"time"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/waylay-study/waylay/internal/base/english"
	"github.com/waylay-study/waylay/internal/server/accounts"
	"github.com/waylay-study/waylay/internal/server/live"
	"github.com/waylay-study/waylay/internal/server/store"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/web/internal/designer"
	"github.com/waylay-study/waylay/web/internal/page"
)

// request is one that guard has let through. Before signing in it has no account, token or role.
type request struct {
	echo.Context
	db        *store.DB
	loader    study.Loader // it knows the server's kinds of manager
	account   store.Account
	formToken string
	role      store.Role
	study     store.Study     // if the path has one
	versions  []store.Version // of that study
	uploads   designer.Uploads

	notice string // shown above the page

	// A form that was refused is shown again, on its page, with what was typed.
	refused struct{ form, field, message string }
}

func (r *request) ctx() context.Context { return r.Request().Context() }

func (r *request) read(fn func(*store.Tx) error) error { return r.db.Read(r.ctx(), fn) }

func (r *request) findStudy(tx *store.Tx) (err error) {
	if r.role, err = accounts.RoleIn(tx, r.account, r.Param("study")); err != nil || r.Param("study") == "" {
		return err
	}
	if r.role == store.NoRole {
		return store.ErrNotFound
	}
	if r.study, err = tx.Study(r.Param("study")); err != nil {
		return err
	}
	r.versions, err = tx.Versions(r.study.ID)
	return err
}

// current is the study's newest version.
func (r *request) current() store.Version { return r.versions[len(r.versions)-1] }

// plays reports whether any version has a play stage. Without one there are no commands to label.
func (r *request) plays() bool {
	return slices.ContainsFunc(r.versions, func(v store.Version) bool { return !v.Design.NoPlay })
}

// dataset calls fn with the study's record at one moment.
func (r *request) dataset(view store.View, fn func(*store.Tx, *store.Dataset) error) error {
	view.Now = time.Now()
	return r.read(func(tx *store.Tx) error {
		dataset, err := tx.Dataset(r.study.ID, view)
		if err != nil {
			return err
		}
		return fn(tx, dataset)
	})
}

func studyPath(id string) string { return root + "/s/" + id }

// path is the address of a page of this study, such as "/monitor".
func (r *request) path(page string) string { return studyPath(r.study.ID) + page }

// origin is the server's address as the researcher's browser knows it.
func (r *request) origin() string { return page.Base(r) }

func (r *request) show(component templ.Component) error {
	if r.refused.form != "" {
		return page.Render(r, http.StatusUnprocessableEntity, component)
	}
	return page.Render(r, http.StatusOK, component)
}

// finish ends a form. If it succeeded, the browser goes to next. If it was refused, again shows the form's page with
// the reason beside the form of that name.
func (r *request) finish(err error, next, form string, again func(*request) error) error {
	if err == nil {
		return r.Redirect(http.StatusSeeOther, next)
	}
	message := forPeople(err)
	if message == "" {
		return err
	}
	r.refused.form, r.refused.message = form, message
	if refusal, ok := errors.AsType[live.FieldRefusal](err); ok {
		r.refused.field = refusal.Field
	}
	return again(r)
}

// finishSaying is finish, with a sentence for the next page about what was done.
func (r *request) finishSaying(done string, err error, next, form string, again func(*request) error) error {
	if err == nil {
		r.notice = done
	}
	return r.finish(err, next, form, again)
}

// forPeople returns an error as a sentence, if it is one that a person can act on.
func forPeople(err error) string {
	if refusal, ok := errors.AsType[live.Refusal](err); ok {
		return string(refusal)
	}
	for _, known := range []error{accounts.ErrWrongPassword, accounts.ErrTooManyGuesses, accounts.ErrBadName, accounts.ErrBadPassword,
		accounts.ErrNoAccount, accounts.ErrOwnAccount, accounts.ErrLastAdministrator, accounts.ErrAdministratorRole} {
		if errors.Is(err, known) {
			return english.Capital(known.Error()) + "."
		}
	}
	return ""
}

// typed is what a refused form had in a field.
func (r *request) typed(form, field string) string {
	if r.refused.form != form {
		return ""
	}
	return r.FormValue(field)
}

// marks ties a field to its form's refusal.
func (r *request) marks(form string) templ.Attributes {
	if r.refused.form != form {
		return nil
	}
	return templ.Attributes{"aria-invalid": "true", "aria-describedby": "problem-" + form, "autofocus": true}
}

// marksIfAtFault is marks for one of several fields, which is marked only if the refusal names it.
func (r *request) marksIfAtFault(form, field string) templ.Attributes {
	if r.refused.field != field {
		return nil
	}
	return r.marks(form)
}

// attach makes the response a download.
func (r *request) attach(filename string) {
	r.Response().Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": filename}))
}
