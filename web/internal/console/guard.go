package console

import (
	"crypto/subtle"
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/waylay-study/waylay/internal/server/accounts"
)

// guard lets a request through only with a live session, the form's token if it changes anything, and the role.
// A study in which the account has no role does not seem to exist.
func (h *Handlers) guard(route route) echo.HandlerFunc {
	return func(c echo.Context) error {
		r := &request{Context: c, db: h.db, loader: h.service.Studies.Loader}
		if err := r.readParts(); err != nil {
			return err
		}
		if err := h.authenticate(r); err != nil {
			return h.turnAway(r, err)
		}
		if err := r.read(r.findStudy); err != nil {
			return err
		}
		if r.role < route.role {
			return echo.ErrForbidden
		}
		return r.serve(h.forms, route.handle)
	}
}

// unguarded is for the pages that come before a session.
func (h *Handlers) unguarded(handle func(*request) error) echo.HandlerFunc {
	return func(c echo.Context) error { return (&request{Context: c, db: h.db}).serve(h.signIns, handle) }
}

func (r *request) serve(forms *ledger, handle func(*request) error) error {
	if r.Request().Method == http.MethodGet {
		return r.recall(forms, handle)
	}
	return r.once(forms, handle)
}

func (h *Handlers) authenticate(r *request) (err error) {
	secret := sessionSecret(r)
	if r.account, err = h.accounts.Session(r.ctx(), secret); err != nil {
		return err
	}
	r.formToken = accounts.FormToken(secret)
	if r.Request().Method == http.MethodGet {
		return nil
	}
	if subtle.ConstantTimeCompare([]byte(r.FormValue("csrf")), []byte(r.formToken)) != 1 {
		return errStaleForm
	}
	return nil
}

// turnAway answers a request that authenticate refused.
func (h *Handlers) turnAway(r *request, reason error) error {
	if first := h.forms.changedSession(r); first != nil {
		return first.give(r)
	}
	if errors.Is(reason, accounts.ErrExpired) {
		return askToSignIn(r)
	}
	return reason
}

// sameOrigin refuses a form that another site sent.
func sameOrigin(next echo.HandlerFunc) echo.HandlerFunc {
	protection := http.NewCrossOriginProtection()
	return func(c echo.Context) error {
		if protection.Check(c.Request()) != nil {
			return errStaleForm
		}
		return next(c)
	}
}
