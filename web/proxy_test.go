package web

import (
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"testing"

	"github.com/labstack/echo/v4"
)

// telling is a server with one more route, which says what the limits and the links are told about a request.
func telling(cfg Config) *Server {
	server := New(cfg)
	server.router.GET("/origin", func(c echo.Context) error { return c.String(http.StatusOK, c.Scheme()+" "+c.RealIP()) })
	return server
}

func TestServingHTTPSItselfBelievesNoForwardingHeader(t *testing.T) {
	server := httptest.NewTLSServer(telling(newSite(t).Config))
	defer server.Close()
	request := must(http.NewRequestWithContext(t.Context(), http.MethodGet, server.URL+"/origin", nil))
	request.Header = http.Header{"X-Forwarded-For": {"203.0.113.9"}, "X-Real-Ip": {"203.0.113.9"}, "X-Forwarded-Proto": {"http"}}
	response, err := server.Client().Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if got := string(must(io.ReadAll(response.Body))); got != "https 127.0.0.1" {
		t.Errorf("the request is taken to be from %q", got)
	}
}

func TestAForwardedAddressIsBelievedOnlyFromAProxy(t *testing.T) {
	cfg, public := newSite(t).Config, must(url.Parse("https://example.org"))
	for _, c := range []struct {
		public     *url.URL
		peer, want string
	}{
		{nil, "10.0.0.7", "http 10.0.0.7"},
		{nil, "127.0.0.1", "http 203.0.113.9"},
		{public, "10.0.0.7", "https 203.0.113.9"},
		{public, "198.51.100.4", "https 198.51.100.4"},
	} {
		cfg.Public = c.public
		request, recorder := httptest.NewRequest(http.MethodGet, "/origin", nil), httptest.NewRecorder()
		request.RemoteAddr = c.peer + ":1"
		request.Header.Set("X-Forwarded-For", "203.0.113.9")
		telling(cfg).ServeHTTP(recorder, request)
		if got := recorder.Body.String(); got != c.want {
			t.Errorf("from %s with the public address %v: got %q, want %s", c.peer, c.public, got, c.want)
		}
	}
}

func TestAFiguresNarrowSourceFollowsASubPath(t *testing.T) {
	page := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html")
		_, _ = io.WriteString(w, `<source srcset="/admin/figure.svg">`)
	})
	recorder := httptest.NewRecorder()
	mount(must(url.Parse("https://example.org/games")), page).ServeHTTP(recorder, httptest.NewRequest(http.MethodGet, "/games", nil))
	if got := recorder.Body.String(); got != `<source srcset="/games/admin/figure.svg">` {
		t.Errorf("got %s", got)
	}
}
