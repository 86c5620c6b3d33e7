package console

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"math"
	"net/http"
	"strconv"

	"github.com/waylay-study/waylay/internal/live"
	"github.com/waylay-study/waylay/internal/store"
)

func (h *Handlers) access(r *request) error { return h.showAccess(r, invitation{}) }

// invitation is a one-time link, shown once.
type invitation struct{ name, secret string }

func (h *Handlers) showAccess(r *request, invited invitation) error {
	roles, err := store.Get(r.ctx(), h.db, func(tx *store.Tx) (map[string]store.Role, error) { return tx.Roles(r.study.ID) })
	if err != nil {
		return err
	}
	return r.show(accessPage(r, roles, invited))
}

func (h *Handlers) grant(r *request) error {
	name := r.FormValue("name")
	secret, err := h.accounts.Grant(r.account.Name, r.study.ID, name, store.RoleNamed(r.FormValue("role")))
	if err == nil && secret != "" {
		return h.showAccess(r, invitation{name, secret})
	}
	return r.finish(err, r.path("/access"), "grant", h.access)
}

func (h *Handlers) downloadLinks(r *request) error {
	links, err := store.Get(r.ctx(), h.db, func(tx *store.Tx) ([]store.Link, error) { return tx.Links(r.study.ID) })
	if err != nil {
		return err
	}
	if err := h.service.Audit(r.account.Name, r.study.ID, "downloaded Prolific IDs", fmt.Sprintf("%d participants", len(links))); err != nil {
		return err
	}
	rows := [][]string{{"participant", "prolific_pid", "prolific_study_id", "submission_id"}}
	for _, l := range links {
		rows = append(rows, []string{l.Pseudonym, l.Participant, l.Study, l.Submission})
	}
	var file bytes.Buffer
	if err := csv.NewWriter(&file).WriteAll(rows); err != nil {
		return err
	}
	r.attach(r.study.ID + "-prolific-ids.csv")
	return r.Blob(http.StatusOK, "text/csv; charset=utf-8", file.Bytes())
}

func (h *Handlers) destroyLinks(r *request) error {
	err := error(live.Refusal("Type the study's ID, " + r.study.ID + ", to confirm."))
	if r.FormValue("confirm") == r.study.ID {
		err = h.service.DestroyIDs(r.account.Name, r.study.ID)
	}
	return r.finish(err, r.path("/access"), "destroy", h.access)
}

func (h *Handlers) erase(r *request) error {
	return r.finish(h.service.Erase(r.account.Name, r.study.ID, r.FormValue("pid")), r.path("/access?erased=1#erase"), "erase", h.access)
}

func (h *Handlers) accountList(r *request) error { return h.showAccounts(r, invitation{}) }

func (h *Handlers) showAccounts(r *request, invited invitation) error {
	list, err := store.Get(r.ctx(), h.db, (*store.Tx).Accounts)
	if err != nil {
		return err
	}
	return r.show(accountsPage(r, list, invited))
}

func (h *Handlers) changeAccount(r *request) error {
	name := r.FormValue("name")
	if r.FormValue("action") == "remove" {
		return r.finish(h.accounts.Remove(r.account.Name, name), root+"/accounts", "accounts", h.accountList)
	}
	secret, err := h.accounts.Reset(r.account.Name, name)
	if err != nil {
		return r.finish(err, "", "accounts", h.accountList)
	}
	return h.showAccounts(r, invitation{name, secret})
}

const eventsPerPage = 200

func (h *Handlers) auditLog(r *request) error {
	before, err := strconv.ParseInt(r.QueryParam("before"), 10, 64)
	if err != nil {
		before = math.MaxInt64
	}
	events, err := store.Get(r.ctx(), h.db, func(tx *store.Tx) ([]store.Event, error) { return tx.Events(r.study.ID, before, eventsPerPage) })
	if err != nil {
		return err
	}
	return r.show(auditPage(r, events))
}
