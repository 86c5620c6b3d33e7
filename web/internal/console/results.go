package console

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"math"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/waylay-study/waylay/internal/results/analysis"
	"github.com/waylay-study/waylay/internal/results/figure"
	"github.com/waylay-study/waylay/internal/results/report"
	"github.com/waylay-study/waylay/internal/server/store"
)

// resultsChoice is what the results page's selectors say.
type resultsChoice struct {
	model  analysis.Model
	sample analysis.Sample
	labels *int // nil is the latest
	agents bool // draw the simulated agents too
}

// resultsChoice reads the address. A choice that does not exist is a page that does not, never the default instead.
func (r *request) resultsChoice() (resultsChoice, error) {
	models, samples := analysis.Models(), analysis.Samples()
	model := slices.IndexFunc(models, func(m analysis.Model) bool { return m.Name == cmp.Or(r.QueryParam("model"), m.Name) })
	sample := slices.IndexFunc(samples, func(s analysis.Sample) bool { return s.Name == cmp.Or(r.QueryParam("sample"), s.Name) })
	if model < 0 || sample < 0 {
		return resultsChoice{}, echo.ErrNotFound
	}
	c := resultsChoice{model: models[model], sample: samples[sample], agents: r.QueryParam("agents") == "yes"}
	if typed := r.QueryParam("labels"); typed != "" {
		number, err := strconv.Atoi(typed)
		if err != nil {
			return c, echo.ErrNotFound
		}
		c.labels = &number
	}
	return c, nil
}

// buildReport shares the work with any equal request. Two are not equal if a researcher did anything between them, or
// anyone withdrew, since each of those is in the audit log.
func (h *Handlers) buildReport(r *request, c resultsChoice) (*report.Report, error) {
	latest, err := store.Get(r.ctx(), r.db, func(tx *store.Tx) ([]store.Event, error) {
		return tx.Events(r.study.ID, math.MaxInt64, 1)
	})
	if err != nil {
		return nil, err
	}
	key := buildKey{study: r.study.ID, model: c.model.Name, sample: c.sample.Name, agents: c.agents}
	if c.labels != nil {
		key.labels = strconv.Itoa(*c.labels)
	}
	if len(latest) > 0 {
		key.afterEvent = latest[0].ID
	}
	needsDetail := slices.ContainsFunc(r.versions, func(v store.Version) bool { return report.NeedsDetail(v.Design) })
	view := store.View{Labels: c.labels, Brief: !c.agents && !needsDetail}
	built, err := h.reports.builds.share(r.ctx(), key, func(ctx context.Context) (*report.Report, error) {
		return h.computeReport(ctx, key.study, view, c) // this may outlive r
	})
	if errors.Is(err, store.ErrNoSuchLabels) {
		return nil, echo.ErrNotFound
	}
	return built, err
}

func (h *Handlers) computeReport(ctx context.Context, study string, view store.View, c resultsChoice) (*report.Report, error) {
	view.Now = time.Now()
	return store.Get(ctx, h.db, func(tx *store.Tx) (*report.Report, error) {
		dataset, err := tx.Dataset(study, view)
		if err != nil {
			return nil, err
		}
		options := report.Options{Sample: c.sample, Models: []analysis.Model{c.model}}
		if c.agents {
			options.Beside = h.agents.Of(ctx, dataset.Study())
		}
		options.Extra = append(options.Extra, h.profiles.Section(ctx))
		return report.Build(ctx, dataset, options)
	})
}

// results always computes afresh, and keeps the report so that its figures show the same moment as its tables.
func (h *Handlers) results(r *request) error {
	choice, err := r.resultsChoice()
	if err != nil {
		return err
	}
	built, err := h.buildReport(r, choice)
	if err != nil {
		return err
	}
	labels, err := store.Get(r.ctx(), r.db, func(tx *store.Tx) ([]store.Labels, error) { return tx.Labels(r.study.ID) })
	if err != nil {
		return err
	}
	query := url.Values{"model": {choice.model.Name}, "sample": {choice.sample.Name}, "labels": {strconv.Itoa(built.Study.Labels)}, "at": {rand.Text()}}
	if choice.agents {
		query.Set("agents", "yes")
	}
	h.reports.keep(r.study.ID, query, built)
	return r.show(r.resultsPage(built, choice, labels, func(f figure.Figure, format report.Format) (string, error) {
		return r.path("/results/" + url.PathEscape(f.Name+"."+format.Extension) + "?" + query.Encode()), nil
	}))
}

func (h *Handlers) resultsFigure(r *request) error {
	name, extension, _ := strings.Cut(r.Param("figure"), ".")
	at := slices.IndexFunc(report.Formats(), func(f report.Format) bool { return f.Extension == extension })
	choice, err := r.resultsChoice()
	if err != nil || at < 0 {
		return echo.ErrNotFound
	}
	built := h.reports.find(r.study.ID, r.QueryParams())
	if built == nil {
		if built, err = h.buildReport(r, choice); err != nil {
			return err
		}
		h.reports.keep(r.study.ID, r.QueryParams(), built)
	}
	f, ok := built.Figure(name)
	if !ok {
		return echo.ErrNotFound
	}
	format := report.Formats()[at]
	var data bytes.Buffer
	if err := format.Write(f, &data); err != nil {
		return err
	}
	r.attach(built.FileName(f, format)) // an img ignores this
	return r.Blob(http.StatusOK, format.MediaType, data.Bytes())
}

func (h *Handlers) resultsStylesheet(r *request) error {
	return r.Blob(http.StatusOK, "text/css; charset=utf-8", []byte(report.Stylesheet))
}
