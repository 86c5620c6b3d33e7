package console

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/waylay-study/waylay/internal/accounts"
	"github.com/waylay-study/waylay/web/internal/page"
)

const cookieName = "waylay_session"

func sessionSecret(c echo.Context) string {
	cookie, err := c.Cookie(cookieName)
	if err != nil {
		return ""
	}
	return cookie.Value
}

// enter sets the session's cookie, or with no secret removes it, and goes to the list of studies.
func enter(c echo.Context, secret string) error {
	cookie := &http.Cookie{Name: cookieName, Value: secret, Path: root, MaxAge: int(accounts.SessionLife.Seconds()),
		HttpOnly: true, Secure: c.Scheme() == "https", SameSite: http.SameSiteLaxMode}
	if secret == "" {
		cookie.MaxAge = -1
	}
	c.SetCookie(cookie)
	return c.Redirect(http.StatusSeeOther, root)
}

func (h *Handlers) askToSignIn(c echo.Context) error {
	return c.Redirect(http.StatusSeeOther, root+"/signin")
}

func (h *Handlers) signInForm(c echo.Context) error {
	return page.Render(c, http.StatusOK, signInPage("", ""))
}

func (h *Handlers) signIn(c echo.Context) error {
	name := accounts.Name(c.FormValue("name"))
	if !h.attempts.Allows(c.RealIP()) || !h.attempts.Allows("name "+name[:min(len(name), 64)]) {
		return page.Render(c, http.StatusTooManyRequests, signInPage(name, "There have been too many attempts. Wait a minute, and try again."))
	}
	secret, err := h.accounts.SignIn(c.Request().Context(), name, c.FormValue("password"))
	if errors.Is(err, accounts.ErrWrongPassword) {
		return page.Render(c, http.StatusUnauthorized, signInPage(name, forPeople(err)))
	}
	if err != nil {
		return err
	}
	return enter(c, secret)
}

func (h *Handlers) signOut(r *request) error {
	if err := h.accounts.SignOut(sessionSecret(r)); err != nil {
		return err
	}
	return enter(r, "")
}

// passwordPrompt is the form behind a one-time link. account is empty for the first one.
type passwordPrompt struct{ secret, account, name, nameProblem, passwordProblem string }

func (h *Handlers) promptFor(c echo.Context) (prompt passwordPrompt, err error) {
	prompt.secret = c.Param("secret")
	prompt.account, err = h.accounts.LinkFor(c.Request().Context(), prompt.secret)
	return prompt, err
}

func (h *Handlers) passwordForm(c echo.Context) error {
	prompt, err := h.promptFor(c)
	return showPrompt(c, prompt, err)
}

func (h *Handlers) setPassword(c echo.Context) error {
	prompt, err := h.promptFor(c)
	if err != nil {
		return showPrompt(c, prompt, err)
	}
	prompt.name = c.FormValue("name")
	secret, err := h.accounts.SetPassword(prompt.secret, prompt.name, c.FormValue("password"))
	if err != nil {
		return showPrompt(c, prompt, err)
	}
	return enter(c, secret)
}

func showPrompt(c echo.Context, prompt passwordPrompt, err error) error {
	switch {
	case err == nil:
		return page.Render(c, http.StatusOK, passwordPage(prompt))
	case errors.Is(err, accounts.ErrExpired):
		return page.Render(c, http.StatusNotFound, spentLinkPage())
	case errors.Is(err, accounts.ErrBadName):
		prompt.nameProblem = forPeople(err)
	case errors.Is(err, accounts.ErrBadPassword):
		prompt.passwordProblem = forPeople(err)
	default:
		return err
	}
	return page.Render(c, http.StatusUnprocessableEntity, passwordPage(prompt))
}
