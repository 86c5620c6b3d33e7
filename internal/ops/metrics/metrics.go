// Package metrics serves a server's numbers to Prometheus, and its profiles to go tool pprof. They are for operators,
// on an address of their own, and say nothing of any study or participant.
package metrics

import (
	"net/http"
	"net/http/pprof"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/waylay-study/waylay/internal/server/store"
)

// Metrics are one server's.
type Metrics struct {
	Sockets    prometheus.Gauge
	LastBackup prometheus.Gauge
	refusals   *prometheus.CounterVec
	decisions  *prometheus.CounterVec
	turns      prometheus.Histogram
	registry   *prometheus.Registry
}

// New makes the metrics of a server and its database.
func New(db *store.DB) *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	with := promauto.With(registry)
	counter := func(name, help string, read func() int64) {
		with.NewCounterFunc(prometheus.CounterOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	counter("waylay_commits_total", "Transactions that the writer has ended.", db.Stats().Commits.Load)
	counter("waylay_writes_total", "Writes in those transactions.", db.Stats().Writes.Load)
	counter("waylay_write_faults_total", "Writes that the database failed, as on a full disk.", db.Stats().Faults.Load)
	return &Metrics{
		registry:   registry,
		Sockets:    with.NewGauge(prometheus.GaugeOpts{Name: "waylay_sockets", Help: "Open game sockets."}),
		LastBackup: with.NewGauge(prometheus.GaugeOpts{Name: "waylay_last_backup_timestamp_seconds", Help: "When the last timed backup passed its check."}),
		refusals:   with.NewCounterVec(prometheus.CounterOpts{Name: "waylay_refusals_total", Help: "Game messages refused."}, []string{"code"}),
		decisions: with.NewCounterVec(prometheus.CounterOpts{Name: "waylay_decisions_total",
			Help: "Stored decisions of outside managers. After any outcome but ok, the fallback decided."}, []string{"outcome"}),
		turns: with.NewHistogram(prometheus.HistogramOpts{Name: "waylay_turn_seconds",
			Help:    "From reading a line to its commit, less any wait for a manager.",
			Buckets: prometheus.ExponentialBuckets(0.0005, 2.5, 11)}),
	}
}

// Played counts a turn that began at a time.
func (m *Metrics) Played(began time.Time) { m.turns.Observe(time.Since(began).Seconds()) }

// Decided counts a decision by its outcome.
func (m *Metrics) Decided(outcome string) { m.decisions.WithLabelValues(outcome).Inc() }

// Refused counts a refusal by its code.
func (m *Metrics) Refused(code string) { m.refusals.WithLabelValues(code).Inc() }

// Handler serves /metrics and /debug/pprof/.
func (m *Metrics) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	mux.HandleFunc("GET /debug/pprof/", pprof.Index)
	mux.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
	return mux
}
