package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/waylay-study/waylay/internal/accounts"
	"github.com/waylay-study/waylay/internal/live"
	"github.com/waylay-study/waylay/internal/prolific"
	"github.com/waylay-study/waylay/internal/store"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/web"
)

// addrFlag is where the server listens.
type addrFlag struct {
	Addr string `help:"The address to listen on." default:"127.0.0.1:8080" placeholder:"HOST:PORT" env:"WAYLAY_ADDR"`
}

type serveCmd struct {
	addrFlag
	dataFlag
	MaxRate float64  `help:"Turns a second for one run, and arrivals a second from one address. 0 lifts the limits." default:"20" placeholder:"N"`
	Studies []string `arg:"" optional:"" name:"study.yaml" help:"Study files to publish. With no study at all, the main paper's is published as demo."`
}

func (c *serveCmd) Run(con *console) (err error) {
	slog.SetDefault(slog.New(slog.NewTextHandler(con.err, nil)))
	if c.MaxRate < 0 {
		return errors.New("--max-rate is negative; give a rate, or 0 for no limit")
	}
	studies, err := c.load()
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", c.Addr)
	if err != nil {
		return fmt.Errorf("%w; choose another address with --addr", err)
	}
	defer listener.Close()
	db, err := store.Open(c.Data)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()

	ctx, stop := untilInterrupted()
	defer stop()
	service := live.New(db, time.Now)
	if err := publish(ctx, service, studies); err != nil {
		return err
	}
	people := accounts.New(db, time.Now)
	if err := announce(ctx, con, service, people, localURL(listener.Addr().String())); err != nil {
		return err
	}
	return serve(ctx, listener, service, web.New(web.Config{DB: db, Service: service, Accounts: people, MaxRate: c.MaxRate}))
}

// load reads every file before any is published, so that one bad file changes nothing.
func (c *serveCmd) load() ([]*study.Study, error) {
	var studies []*study.Study
	for _, file := range c.Studies {
		s, err := study.Load(file)
		if err != nil {
			return nil, err
		}
		if i := slices.IndexFunc(studies, func(other *study.Study) bool { return other.ID == s.ID }); i >= 0 {
			return nil, fmt.Errorf("%s: %s has the id %q too; give each study its own", file, c.Studies[i], s.ID)
		}
		studies = append(studies, s)
	}
	return studies, nil
}

func publish(ctx context.Context, service *live.Service, studies []*study.Study) error {
	stored, err := service.StudyIDs(ctx)
	if err != nil {
		return err
	}
	if len(studies)+len(stored) == 0 {
		demo, err := study.Demo()
		if err != nil {
			return err
		}
		studies = append(studies, demo)
	}
	for _, s := range studies {
		if _, err := service.Publish(s); err != nil {
			return err
		}
	}
	return nil
}

// localURL is the address at which a browser on this machine reaches a listener.
func localURL(addr string) string {
	host, port, _ := net.SplitHostPort(addr)
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	return "http://" + net.JoinHostPort(host, port)
}

func announce(ctx context.Context, con *console, service *live.Service, people *accounts.Accounts, base string) error {
	ids, err := service.StudyIDs(ctx)
	if err != nil {
		return err
	}
	text := "Waylay is running at " + base + "/\n"
	for _, id := range ids {
		s, err := service.Study(ctx, id)
		if err != nil {
			return err
		}
		text += "\n" + id + "\n"
		if id == study.DemoID {
			text += "  Try it:       " + base + "/preview\n"
		}
		text += "  For Prolific: " + prolific.EntryLink(base+"/s/"+id) + "\n"
		if missing := s.Missing(); len(missing) > 0 {
			text += "  It admits nobody until these are set:\n    " + strings.Join(missing, "\n    ") + "\n"
		}
	}
	switch secret, err := people.SetupLink(); {
	case err != nil:
		return err
	case secret != "":
		text += "\nTo make the first researcher's account, open this one-time link:\n  " + base + web.PasswordPath(secret) + "\n"
	default:
		text += "\nResearchers sign in at " + base + "/admin\n"
	}
	_, err = fmt.Fprint(con.out, text)
	return err
}

// serve runs until ctx ends, and then lets the requests and turns under way finish.
func serve(ctx context.Context, listener net.Listener, service *live.Service, handler *web.Server) error {
	server := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second, ReadTimeout: time.Minute,
		IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 32 << 10}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	for hourly := time.Tick(time.Hour); ctx.Err() == nil; {
		if err := service.Tidy(); err != nil {
			slog.Error("tidy up", "error", err)
		}
		select {
		case err := <-failed:
			return err
		case <-hourly:
		case <-ctx.Done():
		}
	}
	grace, cancel := context.WithTimeout(context.Background(), 8*time.Second)
	defer cancel()
	if server.Shutdown(grace) != nil {
		_ = server.Close() // cuts off whatever is still downloading
	}
	handler.Drain()
	return nil
}

type healthCmd struct{ addrFlag }

// Run serves as a container's health check, where there is no curl.
func (c *healthCmd) Run(con *console) error {
	response, err := (&http.Client{Timeout: 5 * time.Second}).Get(localURL(c.Addr) + "/healthz")
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("the server answered %s; see its log", response.Status)
	}
	_, err = fmt.Fprintln(con.out, "ok")
	return err
}
