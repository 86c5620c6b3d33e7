package console

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/waylay-study/waylay/internal/analysis"
	"github.com/waylay-study/waylay/internal/figure"
	"github.com/waylay-study/waylay/internal/report"
	"github.com/waylay-study/waylay/internal/store"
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

func (h *Handlers) buildReport(r *request, c resultsChoice) (built *report.Report, err error) {
	brief := !c.agents && !slices.ContainsFunc(r.versions, func(v store.Version) bool { return report.NeedsDetail(v.Design) })
	err = r.dataset(store.View{Labels: c.labels, Brief: brief}, func(_ *store.Tx, dataset *store.Dataset) (err error) {
		options := report.Options{Sample: c.sample, Models: []analysis.Model{c.model}}
		if c.agents {
			options.Beside = h.agents.Of(r.ctx(), dataset.Study())
		}
		options.Extra = append(options.Extra, h.profiles.Section(r.ctx()))
		built, err = report.Build(dataset, options)
		return err
	})
	if errors.Is(err, store.ErrNoSuchLabels) {
		return nil, echo.ErrNotFound
	}
	return built, err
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

// recentReports holds the reports behind the last few results pages, for an hour. The zero value is ready.
type recentReports struct {
	mu   sync.Mutex
	kept []keptReport
}

type keptReport struct {
	key    string
	at     time.Time
	report *report.Report
}

// keep ignores an address without a page's "at", which always means the present.
func (c *recentReports) keep(study string, query url.Values, r *report.Report) {
	const most = 16
	c.mu.Lock()
	defer c.mu.Unlock()
	if query.Has("at") {
		c.kept = append(c.kept, keptReport{study + "?" + query.Encode(), time.Now(), r})
		c.kept = slices.Delete(c.kept, 0, max(0, len(c.kept)-most))
	}
}

func (c *recentReports) find(study string, query url.Values) *report.Report {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.kept = slices.DeleteFunc(c.kept, func(k keptReport) bool { return time.Since(k.at) > time.Hour })
	if at := slices.IndexFunc(c.kept, func(k keptReport) bool { return k.key == study+"?"+query.Encode() }); at >= 0 {
		return c.kept[at].report
	}
	return nil
}
