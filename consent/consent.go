// Package consent holds what a person is asked to agree to, what they agreed to, and what that permits.
package consent

import (
	"crypto/sha256"
	_ "embed"
	"encoding/hex"
	"regexp"
)

// Template is a consent text to start from. What the researcher must fill in stands in [[double brackets]].
//
//go:embed template.md
var Template string

// Form is what a participant is asked.
type Form struct {
	Text string `yaml:"text" doc:"shorthand"` // Markdown
	File string `yaml:"file,omitempty"`       // where Text is read from, when a study is loaded
	// PublicSharing, if set, is a separate statement that a participant may tick or leave: that their data may go in
	// an open repository.
	PublicSharing string `yaml:"public_sharing,omitempty"`
}

// Hash identifies the exact words of the form. Any edit makes a new version.
func (f Form) Hash() string {
	sum := sha256.Sum256([]byte(f.Words()))
	return hex.EncodeToString(sum[:])
}

// Words is everything that the form says.
func (f Form) Words() string {
	if f.PublicSharing == "" {
		return f.Text
	}
	return f.Text + "\n\n[ ] " + f.PublicSharing
}

// Agree records consent to the form at a time. ticked is whether the statement on public sharing was; where the form
// has none, its main text covers sharing.
func (f Form) Agree(at int64, ticked bool) Agreement {
	return Agreement{FormHash: f.Hash(), At: at, MayPublish: ticked || f.PublicSharing == ""}
}

var blank = regexp.MustCompile(`\[\[[^\]]+\]\]`)

// Blanks lists what is still to be filled in. A form with blanks is not put to real participants.
func (f Form) Blanks() []string { return blank.FindAllString(f.Words(), -1) }

// Agreement records one person's consent.
type Agreement struct {
	FormHash   string
	At         int64 // Unix milliseconds; zero if they have not agreed
	MayPublish bool  // their data may go in an open repository
}

// Given reports whether the person may play, and appear in the study's data.
func (a Agreement) Given() bool { return a.At != 0 }
