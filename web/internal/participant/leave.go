package participant

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/waylay-study/waylay/study/trace"
	"github.com/waylay-study/waylay/web/internal/page"
)

func (h *Handlers) offerToLeave(c echo.Context) error {
	v, err := h.service.Play.Visit(c.Request().Context(), c.Param("token"))
	if err != nil || !v.Consent.Given() || v.Status == trace.Withdrawn {
		return toStage(c, c.Param("token"), err)
	}
	return page.Render(c, http.StatusOK, leavePage(v, c.QueryParams().Has("declined")))
}

func (h *Handlers) leave(c echo.Context) error {
	token := c.Param("token")
	switch c.FormValue("choice") {
	case "stop":
		return afterForm(c, h.service.Play.Stop(token))
	case "withdraw":
		return afterForm(c, h.service.Play.Withdraw(token))
	}
	return toStage(c, token, nil)
}
