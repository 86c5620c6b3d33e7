package analysis

import (
	"slices"

	"github.com/waylay-study/waylay/internal/privacy/mask"
	"github.com/waylay-study/waylay/study/trace"
)

// Question is an item or a scale, as some versions of a study put it. One that was reworded is another question.
type Question struct {
	trace.Item
	Versions []int
}

// Questions lists a study's questions, those of the newest version first. Free text is left out, and so are
// the questions of trials, which Panel sums up.
func Questions(study trace.Study) (list []Question) {
	for version := len(study.Versions); version > 0; version-- {
		for _, item := range study.Design(version).Items {
			if item.Kind == "text" || item.Questionnaire == trace.JudgingQuestionnaire {
				continue
			}
			at := slices.IndexFunc(list, func(q Question) bool {
				return q.Questionnaire == item.Questionnaire && q.ID == item.ID && q.Kind == item.Kind && q.Text == item.Text &&
					slices.Equal(q.Options, item.Options)
			})
			if at < 0 {
				at, list = len(list), append(list, Question{Item: item})
			}
			list[at].Versions = slices.Insert(list[at].Versions, 0, version)
		}
	}
	return list
}

// Responses is how a group answered a question.
type Responses struct {
	Answered int
	Chosen   []int    // by option
	Mean     Estimate // of a number, a scale, or the place of a Likert option
}

// Responses sums up the group's answers to a question, taking each person's last attempt.
func (g Group) Responses(q Question) Responses {
	r := Responses{Chosen: make([]int, len(q.Options))}
	var numbers []float64
	for _, run := range g.Runs {
		answers := q.answers(&run)
		if len(answers) == 0 {
			continue
		}
		r.Answered++
		for _, a := range answers {
			if at := slices.Index(q.Options, a.Value); at >= 0 {
				r.Chosen[at]++
			}
			if a.Number != nil && !mask.IsPhone(*a.Number) && (q.Kind == "likert" || len(q.Options) == 0) {
				numbers = append(numbers, *a.Number)
			}
		}
	}
	r.Mean = NewScores(g.Name, numbers).Mean()
	return r
}

func (q Question) answers(run *trace.Run) (last []trace.Answer) {
	if !slices.Contains(q.Versions, run.Version) {
		return nil
	}
	attempt := 0
	for _, a := range run.Answers {
		if a.Questionnaire != q.Questionnaire || a.Item != q.ID || a.Attempt < attempt {
			continue
		}
		if a.Attempt > attempt {
			attempt, last = a.Attempt, nil
		}
		if a.Value != "" || a.Number != nil {
			last = append(last, a)
		}
	}
	return last
}
