// Package e2e tests the real binary from outside: through its pages, its socket, Chromium and its exports.
//
// The harness is in the files named harness_*. The browser tests need Chromium, on the PATH or named by CHROMIUM,
// and the accessibility tests need "npm ci". They are skipped without them, unless CI is set. Set SCREENSHOTS to a
// folder to keep pictures of the pages.
package e2e

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

// patience is how long anything may take on a busy machine. A passing test never waits it out.
const patience = 90 * time.Second

// binary is the path of waylay, as built by TestMain.
var binary string

func TestMain(m *testing.M) {
	if err := buildAndRun(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func buildAndRun(m *testing.M) error {
	dir, err := os.MkdirTemp("", "waylay-e2e-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	binary = filepath.Join(dir, "waylay.exe") // Windows needs the ending, and nothing else minds it
	build := exec.Command("go", "build", "-buildvcs=false", "-o", binary, "../cmd/waylay")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if output, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("build waylay: %w\n%s", err, output)
	}
	defer chromium.stop()
	m.Run()
	return nil
}

// watchSources lists the repository's folders while a test runs. That tells go test's cache of the binary's sources,
// which this package does not import, so that an old pass is not reported for new code.
var watchSources = sync.OnceValue(func() error {
	return filepath.WalkDir("..", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && path != ".." && (entry.Name() == "node_modules" || strings.HasPrefix(entry.Name(), ".")) {
			return fs.SkipDir
		}
		return err
	})
})

// eventually polls until a condition holds.
func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	tick := time.NewTicker(10 * time.Millisecond)
	defer tick.Stop()
	for deadline := time.Now().Add(patience); !holds(); <-tick.C {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %#v, want %#v", what, got, want)
	}
}

func contains(t *testing.T, text, want string) {
	t.Helper()
	if !strings.Contains(text, want) {
		t.Errorf("want %q in:\n%s", want, text)
	}
}

// lacking skips a test for want of a tool, except in CI, where every test must run.
func lacking(t *testing.T, message string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatal(message)
	}
	t.Skip(message)
}
