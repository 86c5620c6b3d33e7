package participant

import (
	"context"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/waylay-study/waylay/internal/server/play"
	"github.com/waylay-study/waylay/internal/stage/survey"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/web/internal/page"
)

// fieldPrefix keeps a question's ID apart from the form's own fields.
const fieldPrefix = "q."

// questionnaire is a form as one participant sees it.
type questionnaire struct {
	*study.Stage
	returned
	items []survey.Item
}

// dueQuestions returns what is to be answered now, at a stage of its own or during play, or nil.
func (h *Handlers) dueQuestions(ctx context.Context, v *play.Visit, form returned) (*questionnaire, error) {
	stop, due := v.Questionnaire()
	if !due {
		return nil, nil
	}
	earlier, err := h.service.Play.Answers(ctx, v)
	if err != nil {
		return nil, err
	}
	items := v.Protocol.Form(v.Assignment(), stop).Page(uint64(v.Seed), stop.ID, earlier)
	return &questionnaire{Stage: stop.Stage, returned: form, items: items}, nil
}

func (h *Handlers) showQuestionnaire(c echo.Context, v *play.Visit, form returned) error {
	q, err := h.dueQuestions(c.Request().Context(), v, form)
	if err != nil {
		return err
	}
	return page.Render(c, form.status(), questionnairePage(v, q))
}

// sentAnswers reads a form's answers, by question ID.
func sentAnswers(c echo.Context) (url.Values, error) {
	form, err := c.FormParams()
	if err != nil {
		return nil, echo.ErrBadRequest
	}
	values := url.Values{}
	for name, sent := range form {
		if id, ok := strings.CutPrefix(name, fieldPrefix); ok {
			values[id] = sent
		}
	}
	return values, nil
}

func (h *Handlers) respondToQuestions(c echo.Context) error {
	token := c.Param("token")
	values, err := sentAnswers(c)
	if err != nil {
		return err
	}
	problems, again, err := h.service.Play.Respond(token, position(c), values)
	if err != nil || !again {
		return afterForm(c, err)
	}
	v, err := h.service.Play.Visit(c.Request().Context(), token)
	if err != nil {
		return err
	}
	if _, due := v.Questionnaire(); !due {
		return toStage(c, token, nil)
	}
	return h.showStage(c, v, returned{values, problems})
}
