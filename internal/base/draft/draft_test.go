package draft

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

const parentVariable = "DRAFT_TEST_PARENT"

// With parentVariable set, the test binary is a process that writes in a draft and then waits to be killed.
func TestMain(m *testing.M) {
	parent := os.Getenv(parentVariable)
	if parent == "" {
		os.Exit(m.Run())
	}
	f, err := New(parent)
	if err != nil {
		panic(err)
	}
	file := filepath.Join(f.Dir, "typed.txt")
	if err := os.WriteFile(file, []byte("my name is Ann"), 0o600); err != nil {
		panic(err)
	}
	fmt.Println(file)
	_, _ = io.Copy(io.Discard, os.Stdin)
	_ = f.Remove()
}

func TestADraftIsSweptOnlyOnceItsProcessIsDead(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	parent := t.TempDir()
	check(os.Mkdir(filepath.Join(parent, "mine"), 0o700))
	child := exec.CommandContext(t.Context(), os.Args[0])
	child.Env = append(os.Environ(), parentVariable+"="+parent)
	in, err := child.StdinPipe()
	check(err)
	defer in.Close()
	out, err := child.StdoutPipe()
	check(err)
	check(child.Start())
	lines := bufio.NewScanner(out)
	lines.Scan()

	check(Sweep(parent))
	if _, err := os.Stat(lines.Text()); err != nil {
		t.Errorf("a draft in use was swept: %v", err)
	}
	check(child.Process.Kill())
	_ = child.Wait() // it reports the kill
	check(Sweep(parent))
	if left, _ := os.ReadDir(parent); len(left) != 1 || left[0].Name() != "mine" {
		t.Errorf("the folder holds %v", left)
	}
}
