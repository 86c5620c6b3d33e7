package console

import (
	"errors"
	"fmt"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/waylay-study/waylay/internal/server/store"
	"github.com/waylay-study/waylay/web/internal/page"
)

// errStaleForm refuses a form that lacks this session's token, or that another site sent.
var errStaleForm = echo.NewHTTPError(http.StatusForbidden, "the form is not this session's")

// explainErrors words every error under the console's address for researchers, including the router's own.
func (h *Handlers) explainErrors(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		err := next(c)
		if err == nil || c.Response().Committed || !inConsole(c.Request().URL.Path) {
			return err
		}
		return errors.Join(err, (&request{Context: c, db: h.db}).explain(err)) // the server still logs it
	}
}

// explain answers with a page about an error.
func (r *request) explain(err error) error {
	status := http.StatusInternalServerError
	if httpErr, ok := errors.AsType[*echo.HTTPError](err); ok {
		status = httpErr.Code
	} else if errors.Is(err, store.ErrNotFound) {
		status = http.StatusNotFound
	}
	heading, advice := wordingOf(status)
	if errors.Is(err, errStaleForm) {
		heading = "That form is out of date"
		advice = "Nothing was changed. The form was opened under another sign-in, or on another site. " +
			"Go back, copy anything that you typed, and reload the page."
	}
	trouble := ""
	if status >= http.StatusInternalServerError {
		trouble = r.db.Trouble(r.ctx())
	}
	r.Response().Header().Del(echo.HeaderContentDisposition)
	r.Response().Header().Del(echo.HeaderContentType)
	return page.Render(r, status, errorPage(heading, trouble, advice))
}

func wordingOf(status int) (heading, advice string) {
	switch status {
	case http.StatusForbidden:
		return "Your role does not allow that",
			"Nothing was changed. A study's owners give roles in it, and some things are for administrators alone."
	case http.StatusNotFound:
		return "The console has no such page",
			"Check the address. A study is shown only to accounts that have a role in it, so you may need to ask its owner for one."
	case http.StatusMethodNotAllowed:
		return "That address cannot be used in this way",
			"Nothing was changed. If it belongs to a button, open the page that has the button, and press it there."
	case http.StatusRequestEntityTooLarge:
		return "That was too much to send",
			fmt.Sprintf("Nothing was changed. A form and its files can have %sB in all, and %d fields.", bodyLimit, maxParts)
	case http.StatusBadRequest:
		return "That form could not be read", "Nothing was changed. Go back, reload the page and try again."
	default:
		return "The server could not do that",
			"The cause is in the server's log. If you were changing something, see whether it took effect before you try again."
	}
}
