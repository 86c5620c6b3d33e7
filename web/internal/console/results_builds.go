package console

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"github.com/waylay-study/waylay/internal/results/report"
)

// A browser that reloads drops one request a moment before it sends the next. A build waits this long for that one.
const reloadGap = 100 * time.Millisecond

// mostBuilds is how many reports are computed at once. It leaves readers for the rest of the console.
const mostBuilds = 2

// buildKey is all that a report depends on, but for participants' progress while it is built.
type buildKey struct {
	study, model, sample string
	labels               string // empty for the latest
	agents               bool
	afterEvent           int64 // the study's newest entry in the audit log
}

// reportBuilds gives equal requests one build, and stops a build that nobody waits for. The zero value is ready.
type reportBuilds struct {
	mu      sync.Mutex
	running map[buildKey]*reportBuild
	slots   chan struct{}
}

type reportBuild struct {
	waiting int // requests; guarded by reportBuilds.mu
	stop    context.CancelFunc

	done   chan struct{} // closed once the rest is set
	report *report.Report
	err    error
}

type computeFunc func(context.Context) (*report.Report, error)

// share returns the report for a key, from the build under way or else from a new one.
func (b *reportBuilds) share(ctx context.Context, key buildKey, compute computeFunc) (*report.Report, error) {
	build := b.join(key, compute)
	select {
	case <-build.done:
		return build.report, build.err
	case <-ctx.Done():
		time.AfterFunc(reloadGap, func() { b.leave(key, build) })
		return nil, ctx.Err()
	}
}

func (b *reportBuilds) join(key buildKey, compute computeFunc) *reportBuild {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.running == nil {
		b.running, b.slots = map[buildKey]*reportBuild{}, make(chan struct{}, mostBuilds)
	}
	build := b.running[key]
	if build == nil {
		ctx, stop := context.WithCancel(context.Background())
		build = &reportBuild{stop: stop, done: make(chan struct{})}
		b.running[key] = build
		go func() {
			build.report, build.err = b.inTurn(ctx, compute)
			b.mu.Lock()
			defer b.mu.Unlock()
			b.end(key, build)
			close(build.done)
		}()
	}
	build.waiting++
	return build
}

// inTurn computes once there is a slot. No handler is above it, so a panic would end the server for everyone.
func (b *reportBuilds) inTurn(ctx context.Context, compute computeFunc) (_ *report.Report, err error) {
	select {
	case b.slots <- struct{}{}:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	defer func() {
		<-b.slots
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic in a report: %v\n%s", cause, debug.Stack())
		}
	}()
	return compute(ctx)
}

func (b *reportBuilds) leave(key buildKey, build *reportBuild) {
	b.mu.Lock()
	defer b.mu.Unlock()
	build.waiting--
	if build.waiting == 0 {
		b.end(key, build)
	}
}

// end stops a build, and lets nobody else join it. The caller holds mu.
func (b *reportBuilds) end(key buildKey, build *reportBuild) {
	build.stop()
	if b.running[key] == build {
		delete(b.running, key)
	}
}
