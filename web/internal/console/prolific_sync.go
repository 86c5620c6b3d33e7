package console

import (
	"net/http"
	"time"

	"github.com/waylay-study/waylay/internal/server/payment"
)

// syncGlance is how long the page of a sync waits for its end, before it shows the progress and asks to be reloaded.
const syncGlance = time.Second

// syncSubmissions sends a person to watch the sync. A program waits for its outcome.
func (h *Handlers) syncSubmissions(r *request) error {
	sync, err := h.service.Payments.StartSync(r.ctx(), r.account.Name, r.study.ID, r.FormValue("remote"))
	if err != nil || fromPage(r) {
		return r.finish(err, r.path("/prolific/sync"), "sync", h.payments)
	}
	return h.afterSync(r, sync)
}

func (h *Handlers) watchSync(r *request) error {
	sync := h.service.Payments.LatestSync(r.study.ID)
	if sync == nil {
		return r.Redirect(http.StatusSeeOther, r.path("/prolific/payments"))
	}
	select {
	case <-sync.Done():
		return h.afterSync(r, sync)
	case <-time.After(syncGlance):
		r.Response().Header().Set("Refresh", "2")
		return r.show(syncPage(r, sync.Progress(), time.Since(sync.Started)))
	}
}

func (h *Handlers) afterSync(r *request, sync *payment.Sync) error {
	receipt, err := sync.Outcome()
	return h.afterImport(r, "sync", payments{receipt: receipt, remote: sync.Remote}, err)
}
