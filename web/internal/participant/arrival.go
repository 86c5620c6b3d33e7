package participant

import (
	"errors"
	"log/slog"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/waylay-study/waylay/internal/recruit"
	"github.com/waylay-study/waylay/internal/server/enrol"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/web/internal/page"
)

func (h *Handlers) enter(c echo.Context) error {
	if !h.arrivals.Allows(c.RealIP()) {
		return echo.ErrTooManyRequests
	}
	r := c.Request()
	s, err := h.service.Studies.Study(r.Context(), strings.ToLower(c.Param("study")))
	if err != nil {
		return err
	}
	ids, err := h.service.Enrolment.Identify(r.Context(), s, r.Host, r.URL)
	if bad, ok := errors.AsType[*recruit.BadLink](err); ok {
		return refuseLink(c, s, bad)
	}
	if err != nil {
		return err
	}
	token, err := h.service.Enrolment.Enter(s.ID, ids)
	switch {
	case errors.Is(err, enrol.ErrNotOpen):
		return page.Render(c, http.StatusForbidden, notOpenPage(s))
	case errors.Is(err, enrol.ErrTakenPart):
		return page.Render(c, http.StatusConflict, turnedBackPage(s, s.Recruiter().TakenPart()))
	}
	return toStage(c, token, err)
}

func refuseLink(c echo.Context, s *study.Study, bad *recruit.BadLink) error {
	switch bad.Fault {
	case recruit.Incomplete:
		return page.Render(c, http.StatusBadRequest, incompleteLinkPage(s, bad.Notice))
	case recruit.Unchecked:
		slog.Error("check a secure link", "study", s.ID, "error", bad)
		return page.Render(c, http.StatusServiceUnavailable, turnedBackPage(s, bad.Notice))
	default:
		return page.Render(c, http.StatusForbidden, turnedBackPage(s, bad.Notice))
	}
}
