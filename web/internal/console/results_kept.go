package console

import (
	"net/url"
	"slices"
	"sync"
	"time"

	"github.com/waylay-study/waylay/internal/results/report"
)

// recentReports holds the reports behind the last few results pages, for an hour. The zero value is ready.
type recentReports struct {
	builds reportBuilds // those under way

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
