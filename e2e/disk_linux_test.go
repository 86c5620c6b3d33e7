package e2e

import (
	"net/http"
	"testing"

	"golang.org/x/sys/unix"
)

// A limit on the size of the server's files makes its writes fail as a full disk would.
func TestOnAFullDiskNothingIsAcknowledgedAndPlayResumes(t *testing.T) {
	s := serve(t, pilot())
	b := newBrowser(t)
	b.Join(s.Link("ada"))
	b.Say(1, "look")
	limitFiles := func(bytes uint64) {
		check(t, unix.Prlimit(s.process.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: bytes, Max: unix.RLIM_INFINITY}, nil))
	}

	limitFiles(1)
	b.Enter("talk to the crier")
	b.WaitText("#notice", "could not be saved")
	status, _ := fetch(t, s.URL+"/healthz")
	if kept, stored := b.Value("#command"), s.Number("SELECT max(turn) FROM turns"); kept != "talk to the crier" || stored != 1 || status != http.StatusServiceUnavailable {
		t.Errorf("the input holds %q, turn %d is stored, and the health check answers %d", kept, stored, status)
	}

	limitFiles(unix.RLIM_INFINITY)
	if status, _ := fetch(t, s.URL+"/healthz"); status != http.StatusOK {
		t.Errorf("the health check still answers %d", status)
	}
	b.Press("\r")
	b.WaitTurn(2)
	waylay(t, "", "verify", "--data", s.Data)
}
