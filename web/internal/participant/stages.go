package participant

import (
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/waylay-study/waylay/internal/server/play"
	"github.com/waylay-study/waylay/internal/stage/survey"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
	"github.com/waylay-study/waylay/web/internal/page"
)

// fieldPrefix keeps a question's ID apart from the form's own fields.
const fieldPrefix = "q."

// questionnaire is a form as one participant sees it.
type questionnaire struct {
	*study.Stage
	items    []survey.Item
	values   url.Values
	problems map[string]string
}

func (h *Handlers) showQuestionnaire(c echo.Context, v *play.Visit, values url.Values, problems map[string]string) error {
	earlier, err := h.service.Play.Answers(c.Request().Context(), v)
	if err != nil {
		return err
	}
	q := questionnaire{Stage: &v.Protocol.Stages[v.Stage], values: values, problems: problems}
	var possible survey.Form // without what earlier pages rule out, and what hangs on that
	for _, item := range q.Items {
		if c := item.ShowIf; c == nil || possible.Asks(c.Item) || !q.Asks(c.Item) && c.Met(earlier) {
			possible.Items = append(possible.Items, item)
		}
	}
	for _, item := range q.Arrange(uint64(v.Seed), q.ID) {
		if !slices.ContainsFunc(possible.Items, func(other survey.Item) bool { return other.ID == item.ID }) {
			continue
		}
		if item.ShowIf != nil && !q.Asks(item.ShowIf.Item) { // met on an earlier page
			item.ShowIf = nil
		}
		q.items = append(q.items, item)
	}
	status := http.StatusOK
	if len(problems) > 0 {
		status = http.StatusUnprocessableEntity
	}
	return page.Render(c, status, questionnairePage(v, q))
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
	if err != nil || !v.At(study.StageQuestionnaire) {
		return toStage(c, token, err)
	}
	return h.showQuestionnaire(c, v, values, problems)
}

func (h *Handlers) leaveDebrief(c echo.Context) error {
	return afterForm(c, h.service.Play.Continue(c.Param("token"), position(c)))
}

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
