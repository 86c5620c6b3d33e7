package participant

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/waylay-study/waylay/internal/server/play"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/web/internal/page"
)

func (h *Handlers) showTutorial(c echo.Context, v *play.Visit, _ returned) error {
	return page.Render(c, http.StatusOK, tutorialPage(v, v.Cell().Lessons(uint64(v.Seed))))
}

func (h *Handlers) practise(c echo.Context) error {
	token, line := c.Param("token"), c.FormValue("command")
	return afterForm(c, h.service.Play.Practise(token, position(c), line[:min(len(line), study.MaxLine)]))
}

func (h *Handlers) showGame(c echo.Context, v *play.Visit, form returned) error {
	q, err := h.dueQuestions(c.Request().Context(), v, form)
	if err != nil {
		return err
	}
	return page.Render(c, form.status(), playPage(v, h.holders.number(v.Token), q))
}

// blockOf numbers the block that is being played, from 1, and counts the participant's blocks.
func blockOf(v *play.Visit) (block, blocks int) {
	return max(v.Stop().Block, 1), len(v.Protocol.Blocks(v.Assignment()))
}
