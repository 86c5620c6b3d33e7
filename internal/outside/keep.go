package outside

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"time"

	"github.com/waylay-study/waylay/internal/model/wire"
)

const (
	firstPause   = 250 * time.Millisecond
	longestPause = 10 * time.Second
	// A child that lived this long is started again as if it had never died.
	steadyLife = 30 * time.Second
	// An address can be given a new version unseen, so it is asked this often.
	describeEvery = 10 * time.Second
)

// backOff is the pause after some failures in a row: none after the first, and then one that doubles.
func backOff(failures int) time.Duration {
	if failures <= 1 {
		return 0
	}
	return min(firstPause<<min(failures-2, 16), longestPause)
}

// keepChild starts the program's command, and starts it again whenever it ends, until ctx does.
func (p *Program) keepChild(ctx context.Context) {
	runtime.LockOSThread() // Linux ties a child's life to the thread that started it
	defer runtime.UnlockOSThread()
	for failures := 1; ; failures++ {
		born := time.Now()
		c, err := startChild(p.source.words, &p.stderr, func(stray error) { p.note(faultStray, stray) })
		if err == nil {
			err = p.attend(ctx, c)
		}
		if time.Since(born) >= steadyLife {
			failures = 1
		}
		pause := backOff(failures)
		p.change(func() { p.link, p.down, p.nextStart = nil, err, time.Now().Add(pause) })
		if c != nil {
			c.release(err) // only now, so that a run's next decision cannot find the dead child
		}
		if ctx.Err() != nil {
			return
		}
		p.note(faultError, err)
		select {
		case <-time.After(pause):
			p.stderr.markRestart()
			p.change(func() { p.record.restarts++ })
		case <-ctx.Done():
			return
		}
	}
}

// attend sees a child through its life, and says why that ended. There is no limit on the wait for its description,
// since it may be loading a large model.
func (p *Program) attend(ctx context.Context, c *child) error {
	life, end := context.WithCancel(ctx)
	defer end()
	go func() {
		<-c.exited
		end()
	}()
	description, err := describe(life, c)
	if err == nil {
		p.change(func() { p.link, p.description, p.down = c, description, nil })
		<-life.Done()
	}
	c.stop()
	switch {
	case ctx.Err() != nil:
		return errStopped
	case errors.Is(err, wire.ErrInvalid):
		return fmt.Errorf(`it was asked to "describe" itself, and %v`, err) //nolint:errorlint // no decision was invalid
	}
	return c.whyEnded()
}

// keepAddress asks an address for its description, and again from time to time. Decisions are sent whatever it finds.
func (p *Program) keepAddress(ctx context.Context) {
	a := newAddress(p.source.address)
	defer a.client.CloseIdleConnections()
	p.change(func() { p.link = a })
	for failures := 0; ; {
		err := p.checkAddress(ctx, a, StartWait)
		pause, lost := describeEvery, a.lost
		switch {
		case ctx.Err() != nil:
			return
		case err == nil:
			failures = 0
		default:
			failures++
			pause, lost = min(backOff(failures), time.Second), nil
			p.note(faultError, err)
		}
		select {
		case <-time.After(pause):
		case <-lost:
		case <-ctx.Done():
			return
		}
	}
}

// checkAddress asks for the description, and marks the program up or down. A host that has been switched off refuses
// nothing, so silence counts as down, unless the program has made a decision meanwhile and so is only busy.
func (p *Program) checkAddress(ctx context.Context, a *address, wait time.Duration) error {
	limited, cancel := context.WithTimeoutCause(ctx, wait, wire.ErrTimeout)
	defer cancel()
	decided := p.Health().OK
	description, err := describe(limited, a)
	if errors.Is(err, wire.ErrTimeout) {
		err = p.undescribed()
		if p.Health().OK > decided {
			err = nil
		}
	}
	p.change(func() { p.description, p.down = cmp.Or(description, p.description), err })
	return err
}
