package participant

import (
	"net/http"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/waylay-study/waylay/internal/base/reply"
	"github.com/waylay-study/waylay/internal/server/play"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/web/internal/page"
)

func (h *Handlers) showTrial(c echo.Context, v *play.Visit, form returned) error {
	stage := v.Stop().Stage
	if v.Position().Step == 0 {
		return page.Render(c, http.StatusOK, judgingIntroPage(v, stage))
	}
	shown, err := h.service.Play.Show(c.Request().Context(), v)
	if err != nil {
		return err
	}
	if shown.Number == 0 {
		return page.Render(c, http.StatusOK, noTrialPage(v))
	}
	q := &questionnaire{Stage: stage, returned: form, items: stage.Questions().Items}
	return page.Render(c, form.status(), trialPage(v, shown, q))
}

func (h *Handlers) judge(c echo.Context) error {
	token := c.Param("token")
	values, err := sentAnswers(c)
	if err != nil {
		return err
	}
	number, _ := strconv.Atoi(c.FormValue("trial")) // 0 is no trial's
	problems, err := h.service.Play.Judge(token, position(c), number, values)
	if err != nil || len(problems) == 0 {
		return afterForm(c, err)
	}
	v, err := h.service.Play.Visit(c.Request().Context(), token)
	if err != nil || !v.At(study.StageJudging) {
		return toStage(c, token, err)
	}
	return h.showTrial(c, v, returned{values, problems})
}

// video sends no name, date or tag, by which one file could be told from another.
func (h *Handlers) video(c echo.Context) error {
	number, _ := strconv.Atoi(c.Param("trial"))
	content, mediaType, err := h.service.Play.Video(c.Request().Context(), c.Param("token"), number)
	if err != nil {
		return err
	}
	c.Response().Header().Set("Content-Type", mediaType)
	http.ServeContent(c.Response(), c.Request(), "", time.Time{}, content)
	return nil
}

// opening is how every text replay's game began, or nil if there are only videos.
func opening(s *study.Study) reply.Blocks {
	if design := s.Judging().Design(); design.Videos == design.Trials() {
		return nil
	}
	game := s.Cells()[0].Game
	return game.OpeningBlocks(new(game.Start(0)))
}
