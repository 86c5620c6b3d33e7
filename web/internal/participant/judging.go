package participant

import (
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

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

// passage is a paragraph of a reply, set as transcript.js sets it during play.
type passage struct{ class, place, text string }

var roomHeading = regexp.MustCompile(`(?s)^([^\n.:?"]{1,40})\n(.*)$`)

func passages(reply string) (list []passage) {
	for text := range strings.SplitSeq(reply, "\n\n") {
		p := passage{text: text}
		switch room := roomHeading.FindStringSubmatch(text); {
		case strings.HasPrefix(text, "Here: "), strings.HasPrefix(text, "Exits: "):
			p.class = "listing"
		case strings.HasPrefix(text, "Quest: "), strings.HasPrefix(text, "Quest complete: "):
			p.class = "quest"
		case room != nil:
			p.place, p.text = room[1], room[2]
		}
		list = append(list, p)
	}
	return list
}

// opening is how every text replay's game began, or "" if there are only videos.
func opening(s *study.Study) string {
	if design := s.Judging().Design(); design.Videos == design.Trials() {
		return ""
	}
	game := s.Cells()[0].Game
	return game.Opening(new(game.Start(0)))
}
