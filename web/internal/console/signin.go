package console

import (
	"cmp"
	"errors"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/waylay-study/waylay/internal/server/accounts"
	"github.com/waylay-study/waylay/web/internal/page"
)

const (
	sessionCookie = "waylay_session"
	browserCookie = "waylay_browser" // outlives a session, and matters only to the limit on wrong passwords
)

func cookieValue(c echo.Context, name string) string {
	cookie, err := c.Cookie(name)
	if err != nil {
		return ""
	}
	return cookie.Value
}

// setCookie removes the cookie if life is negative.
func setCookie(c echo.Context, name, value string, life time.Duration) {
	c.SetCookie(&http.Cookie{Name: name, Value: value, Path: root, MaxAge: int(life.Seconds()),
		HttpOnly: true, Secure: c.Scheme() == "https", SameSite: http.SameSiteLaxMode})
}

func sessionSecret(c echo.Context) string { return cookieValue(c, sessionCookie) }

func originOf(c echo.Context) accounts.Origin {
	return accounts.Origin{Address: c.RealIP(), Browser: cookieValue(c, browserCookie)}
}

// enter gives the browser a new session, and sends it to next.
func (h *Handlers) enter(c echo.Context, secret, next string) error {
	known, err := h.accounts.Remember(secret, cookieValue(c, browserCookie))
	if err != nil {
		return err
	}
	setCookie(c, sessionCookie, secret, accounts.SessionLife)
	setCookie(c, browserCookie, known, accounts.BrowserLife)
	return c.Redirect(http.StatusSeeOther, next)
}

// askToSignIn remembers the page that was asked for, or that a form was sent from.
func askToSignIn(r *request) error {
	address := root + "/signin"
	if r.here() != root {
		address = withParam(address, "next", r.here())
	}
	if fromPage(r) && r.Path() != root+"/signout" {
		address = withParam(address, "unsent", "yes")
	}
	return r.Redirect(http.StatusSeeOther, address)
}

func (h *Handlers) signInForm(r *request) error { return r.show(signInPage(r, "", "")) }

func (h *Handlers) signIn(r *request) error {
	name := accounts.Name(r.FormValue("name"))
	secret, err := h.accounts.SignIn(r.ctx(), name, r.FormValue("password"), originOf(r))
	switch {
	case errors.Is(err, accounts.ErrTooManyGuesses):
		return page.Render(r, http.StatusTooManyRequests, signInPage(r, name, forPeople(err)))
	case errors.Is(err, accounts.ErrWrongPassword):
		return page.Render(r, http.StatusUnauthorized, signInPage(r, name, forPeople(err)))
	case err != nil:
		return err
	}
	return h.enter(r, secret, cmp.Or(localPage(r.FormValue("next")), root))
}

func (h *Handlers) signOut(r *request) error {
	if err := h.accounts.SignOut(sessionSecret(r)); err != nil {
		return err
	}
	h.signIns.endSession(r.formToken)
	setCookie(r, sessionCookie, "", -time.Second)
	return r.Redirect(http.StatusSeeOther, root)
}

// passwordPrompt is the form behind a one-time link. account is empty for the first one.
type passwordPrompt struct{ secret, account, name, nameProblem, passwordProblem string }

func (h *Handlers) promptFor(r *request) (prompt passwordPrompt, err error) {
	prompt.secret = r.Param("secret")
	prompt.account, err = h.accounts.LinkFor(r.ctx(), prompt.secret)
	return prompt, err
}

func (h *Handlers) passwordForm(r *request) error {
	prompt, err := h.promptFor(r)
	return showPrompt(r, prompt, err)
}

func (h *Handlers) setPassword(r *request) error {
	prompt, err := h.promptFor(r)
	if err != nil {
		return showPrompt(r, prompt, err)
	}
	prompt.name = r.FormValue("name")
	secret, err := h.accounts.SetPassword(prompt.secret, prompt.name, r.FormValue("password"))
	if err != nil {
		return showPrompt(r, prompt, err)
	}
	return h.enter(r, secret, root)
}

func showPrompt(r *request, prompt passwordPrompt, err error) error {
	switch {
	case err == nil:
		return page.Render(r, http.StatusOK, passwordPage(r, prompt))
	case errors.Is(err, accounts.ErrExpired):
		return page.Render(r, http.StatusNotFound, spentLinkPage())
	case errors.Is(err, accounts.ErrBadName):
		prompt.nameProblem = forPeople(err)
	case errors.Is(err, accounts.ErrBadPassword):
		prompt.passwordProblem = forPeople(err)
	default:
		return err
	}
	return page.Render(r, http.StatusUnprocessableEntity, passwordPage(r, prompt))
}

func (h *Handlers) ownPassword(r *request) error {
	return r.show(ownPasswordPage(r, r.QueryParams().Has("changed")))
}

func (h *Handlers) changePassword(r *request) error {
	secret, err := h.accounts.ChangePassword(r.ctx(), r.account.Name, r.FormValue("current"), r.FormValue("password"), originOf(r))
	switch {
	case err == nil:
		return h.enter(r, secret, root+"/password?changed")
	case errors.Is(err, accounts.ErrTooManyGuesses):
		r.refused.form, r.refused.message = "current", forPeople(err)
		return page.Render(r, http.StatusTooManyRequests, ownPasswordPage(r, false))
	case errors.Is(err, accounts.ErrWrongPassword):
		r.refused.form, r.refused.message = "current", "That is not your current password. If you have forgotten it, ask an administrator for a new link."
		return h.ownPassword(r)
	}
	return r.finish(err, "", "password", h.ownPassword)
}
