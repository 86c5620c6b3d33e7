package store

import (
	"crypto/sha256"
	"encoding/hex"

	"github.com/waylay-study/waylay/study/trace"
)

// Version is one published state of a study. The documents are given by hash.
type Version struct {
	Study                             string
	Number                            int
	Protocol, World, Lexicon, Consent string
	Design                            trace.Design
	Author                            string // empty for a study file
	PublishedAt                       int64
}

// SameAs reports whether two versions have the same content.
func (v Version) SameAs(other Version) bool {
	return v.Protocol == other.Protocol && v.World == other.World && v.Lexicon == other.Lexicon
}

// PutDocument stores a document, and returns its hash.
func (tx *Tx) PutDocument(body []byte) (string, error) {
	sum := sha256.Sum256(body)
	hash := hex.EncodeToString(sum[:])
	return hash, tx.exec("INSERT OR IGNORE INTO documents VALUES (?, ?)", hash, body)
}

// Document returns the document with a hash.
func (tx *Tx) Document(hash string) (body []byte, err error) {
	err = tx.one("SELECT body FROM documents WHERE hash = ?", args{hash}, &body)
	return body, err
}

// AddVersion stores a version, and its study if that is new.
func (tx *Tx) AddVersion(v Version) error {
	if err := tx.exec("INSERT OR IGNORE INTO studies (id, created_at) VALUES (?, ?)", v.Study, v.PublishedAt); err != nil {
		return err
	}
	return tx.exec("INSERT INTO versions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
		v.Study, v.Number, v.Protocol, v.World, v.Lexicon, v.Consent, asJSON(&v.Design), v.Author, v.PublishedAt)
}

// Versions lists a study's versions, oldest first, or returns ErrNotFound.
func (tx *Tx) Versions(study string) ([]Version, error) {
	versions, err := list(tx, "SELECT * FROM versions WHERE study = ? ORDER BY number", args{study}, func(v *Version) args {
		return args{&v.Study, &v.Number, &v.Protocol, &v.World, &v.Lexicon, &v.Consent, asJSON(&v.Design), &v.Author, &v.PublishedAt}
	})
	if err == nil && len(versions) == 0 {
		return nil, ErrNotFound
	}
	return versions, err
}

// CurrentVersion returns the number of a study's newest version, or ErrNotFound.
func (tx *Tx) CurrentVersion(study string) (number int, err error) {
	err = tx.one("SELECT number FROM versions WHERE study = ? ORDER BY number DESC LIMIT 1", args{study}, &number)
	return number, err
}

// StudyIDs lists the studies.
func (tx *Tx) StudyIDs() ([]string, error) {
	return list(tx, "SELECT id FROM studies ORDER BY id", nil, func(id *string) args { return args{id} })
}
