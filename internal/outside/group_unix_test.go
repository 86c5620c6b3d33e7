//go:build unix

package outside_test

import (
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/waylay-study/waylay/internal/outside/outsidetest"
)

func TestClosingEndsAStubbornChildAndItsOwnChildren(t *testing.T) {
	// Both processes hold this pipe open, so it can be read to its end only when both have gone.
	pipe := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		t.Fatal(err)
	}
	p := start(t, python(t, `
held = open(sys.argv[1], "w")
if os.fork():
    print(json.dumps({"id": 1, "version": "1"}), flush=True)
time.sleep(30)
print("survived", file=held, flush=True)`)+" '"+pipe+"'", nil)
	held, err := os.Open(pipe)
	if err != nil {
		t.Fatal(err)
	}
	defer held.Close()
	if err := p.Ready(t.Context()); err != nil {
		t.Fatal(err)
	}
	p.Close()
	if said, err := io.ReadAll(held); err != nil || len(said) > 0 {
		t.Errorf("got %q, %v", said, err)
	}
}

func TestAChildMayTidyUpWhenItsInputEnds(t *testing.T) {
	p := outsidetest.Start(t, "mine", python(t, answering("pass")+`print("saved", file=sys.stderr)`))
	p.Close()
	if got := p.Health().Stderr; got != "saved" {
		t.Errorf("its standard error ends with %q", got)
	}
}
