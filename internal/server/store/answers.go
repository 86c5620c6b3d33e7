package store

import "github.com/waylay-study/waylay/study/trace"

const answerColumns = "questionnaire, item, kind, attempt, position, value, number, check_kind, passed, block, turn"

var insertAnswer = insertInto("answers", answerColumns+", participant")

func answerFields(a *trace.Answer) args {
	return args{&a.Questionnaire, &a.Item, &a.Kind, &a.Attempt, &a.Position, &a.Value, &a.Number, &a.Check, &a.Passed,
		&a.Block, &a.Turn}
}

// AddAnswers stores a participant's answers.
func (tx *Tx) AddAnswers(participant int64, answers []trace.Answer) error {
	for _, a := range answers {
		if err := tx.exec(insertAnswer, append(answerFields(&a), participant)...); err != nil {
			return err
		}
	}
	return nil
}

// Answers lists a participant's answers in the order given.
func (tx *Tx) Answers(participant int64) ([]trace.Answer, error) {
	return list(tx, "SELECT "+answerColumns+" FROM answers WHERE participant = ? ORDER BY rowid", args{participant}, answerFields)
}
