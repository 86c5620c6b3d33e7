package store

import (
	"context"
	"errors"
	"path/filepath"
)

// Readers is the number of reads that can run at once, for researchers and again for participants.
const Readers = 8

// Reader is a DB or its Front.
type Reader interface {
	Read(ctx context.Context, fn func(*Tx) error) error
}

// Read runs fn on the database as it is at one moment. Once ctx ends, fn's queries fail.
func (db *DB) Read(ctx context.Context, fn func(*Tx) error) error { return db.readers.read(ctx, fn) }

// Front is the database as participants use it. It has readers of its own, so that no report or export can keep a
// participant waiting. Use it only for reads that are about one person.
type Front struct{ *DB }

// Read is DB.Read on the participants' readers.
func (f Front) Read(ctx context.Context, fn func(*Tx) error) error {
	return f.frontReaders.read(ctx, fn)
}

// Get is Read for a single result.
func Get[T any](ctx context.Context, from Reader, fn func(*Tx) (T, error)) (result T, err error) {
	err = from.Read(ctx, func(tx *Tx) (err error) {
		result, err = fn(tx)
		return err
	})
	return result, err
}

// readerSet lends out read-only connections.
type readerSet struct {
	idle   chan *Tx
	opened int
}

func (db *DB) openReaders(dir string) error {
	for _, set := range []*readerSet{&db.readers, &db.frontReaders} {
		conns, err := db.connect(filepath.Join(dir, FileName), "mode=ro", Readers)
		set.idle, set.opened = make(chan *Tx, Readers), len(conns)
		for _, tx := range conns {
			set.idle <- tx
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *readerSet) read(ctx context.Context, fn func(*Tx) error) (err error) {
	var tx *Tx
	select {
	case tx = <-s.idle:
		if tx == nil {
			return ErrClosed
		}
	case <-ctx.Done():
		return ctx.Err()
	}
	defer func() { s.idle <- tx }()
	if err := tx.exec("BEGIN"); err != nil {
		return err
	}
	tx.wanted = ctx
	defer func() {
		tx.wanted = nil
		err = errors.Join(err, tx.exec("ROLLBACK"))
	}()
	return fn(tx)
}

// close waits for the reads under way.
func (s *readerSet) close() (err error) {
	for ; s.opened > 0; s.opened-- {
		err = errors.Join(err, (<-s.idle).close())
		if s.opened == 1 {
			close(s.idle)
		}
	}
	return err
}
