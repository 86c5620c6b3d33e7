package drill

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
)

// server is a "waylay serve" of the drill's own, on loopback. Only one goroutine at a time may start or stop it.
type server struct {
	program, data, study string
	managers             []string
	log                  io.Writer

	addr      string // kept across restarts
	process   *exec.Cmd
	peakBytes int64
}

const announcement = "Waylay is running at http://"

func (s *server) start(ctx context.Context) error {
	args := []string{"serve", "--addr", s.addr, "--data", s.data, "--max-rate", "0", "--max-sockets", "0", s.study}
	for _, flag := range s.managers {
		args = append(args, "--manager", flag)
	}
	s.process = exec.CommandContext(ctx, s.program, args...)
	s.process.Stderr = s.log
	for _, setting := range os.Environ() { // a real server's settings must not reach this one
		if !strings.HasPrefix(setting, "WAYLAY_") && !strings.HasPrefix(setting, "PROLIFIC_") {
			s.process.Env = append(s.process.Env, setting)
		}
	}
	output, err := s.process.StdoutPipe()
	if err == nil {
		err = s.process.Start()
	}
	if err != nil {
		return fmt.Errorf("start the server: %w", err)
	}
	line, _ := bufio.NewReader(output).ReadString('\n')
	addr, ok := strings.CutPrefix(strings.TrimSuffix(line, "/\n"), announcement)
	if !ok {
		s.kill()
		return errors.Join(errors.New("the server did not start"), ctx.Err())
	}
	s.addr = addr
	return nil
}

// kill ends the server with no warning, as kill -9 does.
func (s *server) kill() {
	if s.process == nil || s.process.Process == nil || s.process.ProcessState != nil {
		return
	}
	_ = s.process.Process.Kill() // it may have died already
	_ = s.process.Wait()         // which reports the kill
	s.peakBytes = max(s.peakBytes, peakMemory(s.process.ProcessState))
}
