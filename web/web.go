// Package web serves the participants' pages and socket, and the researchers' console. It is made of internal parts, so
// another program runs waylay serve and does not import this.
package web

import (
	"errors"
	"log/slog"
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"github.com/waylay-study/waylay/internal/ops/metrics"
	"github.com/waylay-study/waylay/internal/server/accounts"
	"github.com/waylay-study/waylay/internal/server/live"
	"github.com/waylay-study/waylay/internal/server/services"
	"github.com/waylay-study/waylay/internal/server/store"
	"github.com/waylay-study/waylay/web/internal/console"
	"github.com/waylay-study/waylay/web/internal/page"
	"github.com/waylay-study/waylay/web/internal/participant"
)

// Config sets up a Server.
type Config struct {
	DB       *store.DB
	Service  *services.All
	Accounts *accounts.Accounts
	// MaxRate is the turns a second allowed to one run, and the arrivals a second allowed from one address, after a
	// generous burst. 0 lifts both limits.
	MaxRate    float64
	MaxSockets int              // 0 is no limit
	Public     *url.URL         // the address that browsers use, behind a proxy; may be nil
	Metrics    *metrics.Metrics // may be nil
	Rehearse   console.Rehearse // behind the console's button; may be nil
}

// Server is Waylay's HTTP handler.
type Server struct {
	handler      http.Handler
	router       *echo.Echo
	participants *participant.Handlers
}

// New builds the routes.
func New(cfg Config) *Server {
	if cfg.Metrics == nil {
		cfg.Metrics = metrics.New(cfg.DB)
	}
	e := echo.New()
	e.HTTPErrorHandler = showError
	e.IPExtractor = visitorAddress(cfg.Public)
	if cfg.Public != nil {
		e.SchemeExtractor = func(*http.Request) string { return cfg.Public.Scheme }
	}
	e.Pre(ignoreForwardingOverTLS, middleware.RemoveTrailingSlash())
	e.Use(middleware.RecoverWithConfig(middleware.RecoverConfig{DisableStackAll: true, LogErrorFunc: logPanic}), secureHeaders)
	e.GET("/healthz", func(c echo.Context) error {
		if err := cfg.DB.Check(c.Request().Context()); err != nil {
			slog.Error("the health check failed", "error", err)
			return c.String(http.StatusServiceUnavailable, "the database cannot be used\n")
		}
		return c.String(http.StatusOK, "ok\n")
	})
	page.ServeStatic(e)
	console.Register(e, cfg.DB, cfg.Service, cfg.Accounts, cfg.Rehearse)
	return &Server{handler: mount(cfg.Public, e), router: e, participants: participant.Register(e, cfg.Service, cfg.Metrics,
		participant.Limits{Rate: cfg.MaxRate, Sockets: cfg.MaxSockets})}
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.handler.ServeHTTP(w, r) }

// Drain closes the sockets, each after the turn that it is playing. http.Server.Shutdown does not know of them.
func (s *Server) Drain() { s.participants.Drain() }

func secureHeaders(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		h := c.Response().Header()
		h.Set("Content-Security-Policy", "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "+
			"media-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'")
		h.Set("Referrer-Policy", "same-origin") // a participant's address is their key
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("X-Robots-Tag", "noindex")
		h.Set("Cache-Control", "no-store") // so that Back shows the current stage
		return next(c)
	}
}

func logPanic(c echo.Context, err error, stack []byte) error {
	slog.Error("panic", "route", c.Path(), "stack", string(stack))
	return err
}

// showError logs the route's pattern and never its address, which may hold IDs or a token.
func showError(err error, c echo.Context) {
	status := http.StatusInternalServerError
	if httpErr, ok := errors.AsType[*echo.HTTPError](err); ok {
		status = httpErr.Code
	} else if errors.Is(err, live.ErrNotFound) {
		status = http.StatusNotFound
	}
	if status >= http.StatusInternalServerError && c.Request().Context().Err() == nil {
		slog.Error("request failed", "route", c.Path(), "error", err)
	}
	if !c.Response().Committed {
		_ = page.Render(c, status, page.Error(status)) // the connection is all that can fail, and nobody is left to tell
	}
}
