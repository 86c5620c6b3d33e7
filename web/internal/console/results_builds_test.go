package console

import (
	"context"
	"errors"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/waylay-study/waylay/internal/results/report"
)

// slowReports counts builds that take ten seconds each, on a test's own clock.
type slowReports struct {
	reportBuilds
	counting       sync.Mutex
	begun, stopped int
}

func (s *slowReports) ask(key buildKey, patience time.Duration) (*report.Report, error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	count := func(n *int) {
		s.counting.Lock()
		defer s.counting.Unlock()
		*n++
	}
	return s.share(ctx, key, func(ctx context.Context) (*report.Report, error) {
		count(&s.begun)
		select {
		case <-time.After(10 * time.Second):
			return &report.Report{Summary: key.model}, nil
		case <-ctx.Done():
			count(&s.stopped)
			return nil, ctx.Err()
		}
	})
}

func TestReloadsShareOneBuildWhichStopsWhenNobodyWaits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var s slowReports
		for range 8 {
			if _, err := s.ask(buildKey{}, time.Second); !errors.Is(err, context.DeadlineExceeded) {
				t.Fatal(err)
			}
		}
		<-time.After(reloadGap)
		synctest.Wait()
		if s.begun != 1 || s.stopped != 1 {
			t.Errorf("%d builds began, and %d stopped", s.begun, s.stopped)
		}
		if built, err := s.ask(buildKey{}, time.Minute); built == nil || s.begun != 2 {
			t.Errorf("the next request made build %d, and got %v", s.begun, err)
		}
	})
}

func TestOneWhoLeavesStopsNobodyElsesReport(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var s slowReports
		var all sync.WaitGroup
		began := time.Now()
		for _, model := range []string{"a", "b", "c", "a", "b", "c"} {
			all.Go(func() { _, _ = s.ask(buildKey{model: model}, time.Second) })
			all.Go(func() {
				if built, err := s.ask(buildKey{model: model}, time.Minute); err != nil || built.Summary != model {
					t.Errorf("asked for %s, and got %v, %v", model, built, err)
				}
			})
		}
		all.Wait()
		if s.begun != 3 || time.Since(began) != 20*time.Second { // two at once, and then the third
			t.Errorf("%d builds took %v", s.begun, time.Since(began))
		}
	})
}

func TestAReportThatPanicsIsAnErrorAndFreesItsSlot(t *testing.T) {
	var builds reportBuilds
	for range mostBuilds + 1 {
		_, err := builds.share(t.Context(), buildKey{}, func(context.Context) (*report.Report, error) { panic("oh no") })
		if err == nil || !strings.Contains(err.Error(), "oh no") {
			t.Fatal(err)
		}
	}
}
