package e2e

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/csv"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"

	_ "modernc.org/sqlite"
)

// server is a running "waylay serve", with a data folder of its own.
type server struct {
	URL    string   // with no slash at the end
	Data   string   // the data folder
	Files  []string // the study files
	Flags  []string // for the next Start
	Env    []string // likewise
	Binary string   // likewise

	t       *testing.T
	process *exec.Cmd
	exited  chan struct{}
	output  lockedBuffer
}

// serve starts a server on a free port, and publishes study files with these contents. With none, it has demo.
func serve(t *testing.T, studies ...string) *server {
	t.Helper()
	s := newServer(t, studies...)
	s.Start()
	return s
}

// newServer prepares a server, so that a test may set its flags before starting it.
func newServer(t *testing.T, studies ...string) *server {
	t.Helper()
	check(t, watchSources())
	dir := t.TempDir()
	s := &server{t: t, Binary: binary, URL: "http://127.0.0.1:0", Data: filepath.Join(dir, "data"), Flags: []string{"--max-rate", "0"}}
	for i, text := range studies {
		s.Files = append(s.Files, filepath.Join(dir, fmt.Sprintf("study%d.yaml", i)))
		check(t, os.WriteFile(s.Files[i], []byte(text), 0o600))
	}
	t.Cleanup(func() {
		s.Kill()
		if strings.Contains(s.Log(), "panic") {
			t.Error("the server panicked")
		}
		if t.Failed() {
			t.Logf("the server said:\n%s", s.Log())
		}
	})
	return s
}

var announcement = regexp.MustCompile(`running at (http://\S+)/\n`)

// Start starts the server, on the port that it had before if it had one.
func (s *server) Start() {
	s.t.Helper()
	args := append([]string{"serve", "--addr", strings.TrimPrefix(s.URL, "http://"), "--data", s.Data}, s.Flags...)
	process, exited, before := exec.Command(s.Binary, append(args, s.Files...)...), make(chan struct{}), len(s.Log())
	process.Stdout, process.Stderr, process.Env = &s.output, &s.output, append(os.Environ(), s.Env...)
	check(s.t, process.Start())
	s.process, s.exited = process, exited
	go func() {
		_ = process.Wait() // its outcome is in ProcessState
		close(exited)
	}()
	eventually(s.t, "the server's address", func() bool {
		select {
		case <-exited:
			s.t.Fatal("the server would not start")
		default:
		}
		match := announcement.FindStringSubmatch(s.Log()[before:])
		if match != nil {
			s.URL = match[1]
		}
		return match != nil
	})
}

// Kill ends the server as kill -9 does.
func (s *server) Kill() {
	if s.process != nil {
		_ = s.process.Process.Kill() // it may have ended already
		<-s.exited
	}
}

// Log is all that the server has printed, over all its starts.
func (s *server) Log() string { return s.output.String() }

// DB opens the server's database, for what no export shows.
func (s *server) DB() *sql.DB {
	s.t.Helper()
	db, err := sql.Open("sqlite", filepath.Join(s.Data, "waylay.db")+"?_pragma=busy_timeout(10000)")
	check(s.t, err)
	db.SetMaxIdleConns(0) // so that the test never holds the files open for a killed server
	s.t.Cleanup(func() { db.Close() })
	return db
}

// Number runs a query for one number.
func (s *server) Number(query string) (n int64) {
	s.t.Helper()
	check(s.t, s.DB().QueryRow(query).Scan(&n))
	return n
}

// waylay runs a command to its end, and returns its standard output.
func waylay(t *testing.T, input string, args ...string) string {
	t.Helper()
	check(t, watchSources())
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	var complaints bytes.Buffer
	command := exec.CommandContext(ctx, binary, args...)
	command.Stdin, command.Stderr = strings.NewReader(input), &complaints
	output, err := command.Output()
	if err != nil {
		t.Fatalf("waylay %s: %v\n%s", strings.Join(args, " "), err, &complaints)
	}
	return string(output)
}

// export is a folder written by "waylay export".
type export struct {
	Dir string
	t   *testing.T
}

// Export exports a study, whether or not the server is running.
func (s *server) Export(study string, flags ...string) export {
	s.t.Helper()
	e := export{s.t.TempDir(), s.t}
	waylay(s.t, "", append([]string{"export", "--data", s.Data, "--study", study, "--out", e.Dir}, flags...)...)
	return e
}

// Text is one file, as it is.
func (e export) Text(file string) string {
	e.t.Helper()
	data, err := os.ReadFile(filepath.Join(e.Dir, file))
	check(e.t, err)
	return string(data)
}

// Table reads a CSV file strictly.
func (e export) Table(file string) []row {
	e.t.Helper()
	records, err := csv.NewReader(strings.NewReader(e.Text(file))).ReadAll()
	check(e.t, err)
	rows := make([]row, len(records)-1)
	for i, record := range records[1:] {
		rows[i] = row{e.t, map[string]string{}}
		for j, column := range records[0] {
			rows[i].cells[column] = record[j]
		}
	}
	return rows
}

// Only reads a table that must have one row.
func (e export) Only(file string) row {
	e.t.Helper()
	rows := e.Table(file)
	if len(rows) != 1 {
		e.t.Fatalf("%s has %d rows, want 1", file, len(rows))
	}
	return rows[0]
}

// row is a row of a table. Asking it for a column that it lacks fails the test.
type row struct {
	t     *testing.T
	cells map[string]string
}

func (r row) Get(column string) string {
	r.t.Helper()
	cell, ok := r.cells[column]
	if !ok {
		r.t.Fatalf("the table has no column %q", column)
	}
	return cell
}

func (r row) Int(column string) int {
	r.t.Helper()
	n, err := strconv.Atoi(r.Get(column))
	check(r.t, err)
	return n
}

func (r row) Float(column string) float64 {
	r.t.Helper()
	f, err := strconv.ParseFloat(r.Get(column), 64)
	check(r.t, err)
	return f
}

func (r row) List(column string) []string {
	r.t.Helper()
	return strings.FieldsFunc(r.Get(column), func(c rune) bool { return c == ';' })
}

type lockedBuffer struct {
	mu     sync.Mutex
	buffer bytes.Buffer
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.Write(p)
}

func (b *lockedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.String()
}
