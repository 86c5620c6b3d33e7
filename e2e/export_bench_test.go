package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/waylay-study/waylay/internal/results/report/reporttest"
	"github.com/waylay-study/waylay/internal/server/services"
	"github.com/waylay-study/waylay/internal/server/store"
	"github.com/waylay-study/waylay/study/trace"
)

// BenchmarkExportAMillionTurns runs waylay export while turns are committed, and then erases someone. It needs 5 GB of disk.
func BenchmarkExportAMillionTurns(b *testing.B) {
	if runtime.GOOS != "linux" {
		b.Skip("the peak memory is read from /proc")
	}
	must := func(err error) {
		b.Helper()
		if err != nil {
			b.Fatal(err)
		}
	}
	data, dir := &reporttest.Dataset{}, b.TempDir()
	db, err := store.Open(dir)
	must(err)
	defer db.Close()
	_, err = services.New(db, time.Now).Publisher.Publish(data.Publish(b, reporttest.File, 200))
	must(err)
	for stored := 0; stored < 1e6; stored += 75 * len(data.All) {
		for i := range data.All {
			data.All[i].Pseudonym = fmt.Sprintf("p_%03d%07d", i, stored)
		}
		data.Store(b, db)
	}
	player := store.Participant{Study: data.Of.ID, Version: 1, Status: trace.Active}
	must(db.Write(func(tx *store.Tx) error { return tx.AddParticipant(&player) }))

	var peakKB, committed int
	var slowest time.Duration
	tick, out := time.NewTicker(10*time.Millisecond), b.TempDir()
	defer tick.Stop()
	for b.Loop() {
		command, done := exec.Command(binary, "export", "--data", dir, "--study", data.Of.ID, "--out", out), make(chan error, 1)
		command.Stdout, command.Stderr = os.Stdout, os.Stderr
		must(command.Start())
		go func() { done <- command.Wait() }()
		for ; len(done) == 0; <-tick.C {
			turn, start := data.All[0].Turns[committed%75], time.Now()
			turn.Number = committed
			must(db.Write(func(tx *store.Tx) error { return tx.AppendTurn(player.ID, &turn, []byte("{}"), 1) }))
			committed, slowest, peakKB = committed+1, max(slowest, time.Since(start)), max(peakKB, peakOf(command.Process.Pid))
		}
		must(<-done)
	}
	megabytes := func(path ...string) float64 {
		info, err := os.Stat(filepath.Join(path...))
		must(err)
		return float64(info.Size()) / 1e6
	}
	b.ReportMetric(float64(peakKB)*1024/1e6, "peak-MB")
	b.ReportMetric(float64(committed), "commits")
	b.ReportMetric(slowest.Seconds(), "slowest-commit-s")
	b.ReportMetric(megabytes(out, "distances.csv"), "distances-MB")
	b.ReportMetric(megabytes(dir, store.FileName), "database-MB")
	start := time.Now()
	must(db.Write(func(tx *store.Tx) error { return tx.Erase(&player) }))
	must(db.Close()) // which rewrites the file, if that was put off
	b.ReportMetric(time.Since(start).Seconds(), "erasure-s")
}

// peakOf is a process's highest resident memory so far, in kB, or 0 once it has ended.
func peakOf(pid int) (kB int) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	_, _ = fmt.Sscan(rest, &kB)
	return kB
}
