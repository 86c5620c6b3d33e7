package console

import (
	"cmp"
	"strconv"

	"github.com/waylay-study/waylay/internal/privacy/mask"
	"github.com/waylay-study/waylay/internal/server/store"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

// replay is a run up to one of its turns. It shows what was stored, and plays nothing again.
type replay struct {
	trace.Run
	design trace.Design
	seen   []trace.Turn // from the opening to the chosen turn
	study  *study.Study
}

func (h *Handlers) replay(r *request) error {
	var v replay
	err := r.dataset(store.View{}, func(tx *store.Tx, dataset *store.Dataset) error {
		p, err := tx.ParticipantByPseudonym(r.study.ID, r.Param("run"))
		if err != nil || !p.Consent.Given() {
			return cmp.Or(err, store.ErrNotFound)
		}
		if v.Run, err = dataset.Run(&p); err != nil {
			return err
		}
		v.design = dataset.Study().Design(p.Version)
		if v.seen, err = tx.Turns(p.ID, 0); len(v.seen) > 0 {
			v.seen = append(v.seen[:1], v.Turns...) // with the current labels
		}
		return err
	})
	if err != nil {
		return err
	}
	v.study, err = h.service.Studies.Version(r.ctx(), r.study.ID, v.Version)
	if err != nil {
		return err
	}
	if turn, err := strconv.Atoi(r.QueryParam("turn")); err == nil && turn >= 0 && turn < len(v.seen) {
		v.seen = v.seen[:turn+1]
	}
	return r.show(replayPage(r, &v))
}

// masked is typed text as every researcher sees it: as it would be exported.
func masked(typed string) string {
	text, _ := mask.Identifiers(typed)
	return text
}

func (v *replay) underWay() bool { return v.Status == trace.Active || v.Status == trace.Idle }

// progress says why the replay ends where it does.
func (v *replay) progress() string {
	switch v.Status {
	case trace.Active:
		return "They are at the stage “" + v.Stage + "”. New turns appear here as they are played; reload for new answers."
	case trace.Idle:
		return "They have gone quiet at the stage “" + v.Stage + "”. If they come back, new turns appear here."
	default:
		return "The run is over."
	}
}

func (v *replay) now() *trace.Turn { return &v.seen[len(v.seen)-1] }

func (h *Handlers) exclude(r *request) error {
	run := r.Param("run")
	lift, done := r.FormValue("lift") != "", "This run is excluded. Nothing was deleted."
	if lift {
		done = "The manual exclusion is lifted."
	}
	err := h.service.Curation.Exclude(r.account.Name, r.study.ID, run, r.FormValue("reason"), lift)
	return r.finishSaying(done, err, r.path("/runs/"+run), "exclude", h.replay)
}
