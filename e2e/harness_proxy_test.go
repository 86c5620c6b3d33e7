package e2e

import (
	"bufio"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
)

// proxy is a bad network between a browser and a test's server.
type proxy struct {
	Offline      atomic.Bool  // nothing gets through
	BlockSockets atomic.Bool  // as some offices do
	LoseReplies  atomic.Bool  // what the server says on a socket is lost, but the socket stays open
	LoseAnswers  atomic.Bool  // a form reaches the server, but its answer is lost
	Sockets      atomic.Int64 // how many have been opened
	Posts        atomic.Int64 // lines sent over plain HTTP

	server *server
	url    string
	mu     sync.Mutex
	open   []net.Conn
}

// Proxy puts a proxy in front of the server.
func (s *server) Proxy() *proxy {
	s.t.Helper()
	target, err := url.Parse(s.URL)
	check(s.t, err)
	p, forward := &proxy{server: s}, httputil.NewSingleHostReverseProxy(target)
	forward.ErrorHandler = func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) }
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch socket := r.Header.Get("Upgrade") != ""; {
		case p.Offline.Load(), socket && p.BlockSockets.Load():
			w.WriteHeader(http.StatusBadGateway)
			_, _ = io.WriteString(w, `{"message":"Bad gateway"}`)
		case r.Method == http.MethodPost && p.LoseAnswers.Load():
			forward.ServeHTTP(httptest.NewRecorder(), r)
			w.WriteHeader(http.StatusBadGateway)
		case socket:
			forward.ServeHTTP(tappedWriter{w, p}, r)
		default:
			if r.Method == http.MethodPost && strings.HasSuffix(r.URL.Path, "/turns") {
				p.Posts.Add(1)
			}
			forward.ServeHTTP(w, r)
		}
	}))
	p.url = front.URL
	s.t.Cleanup(func() { p.Cut(); front.Close() })
	return p
}

// Link is the server's Link, by way of the proxy.
func (p *proxy) Link(name string) string {
	return p.url + strings.TrimPrefix(p.server.Link(name), p.server.URL)
}

// Cut breaks every open socket.
func (p *proxy) Cut() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, conn := range p.open {
		conn.Close()
	}
	p.open = nil
}

// tappedWriter hands the proxy each connection that becomes a socket.
type tappedWriter struct {
	http.ResponseWriter
	proxy *proxy
}

func (w tappedWriter) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(w.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	w.proxy.mu.Lock()
	defer w.proxy.mu.Unlock()
	w.proxy.open = append(w.proxy.open, conn)
	w.proxy.Sockets.Add(1)
	return lossyConn{conn, &w.proxy.LoseReplies}, buffers, nil
}

type lossyConn struct {
	net.Conn
	lose *atomic.Bool
}

func (c lossyConn) Write(data []byte) (int, error) {
	if c.lose.Load() {
		return len(data), nil
	}
	return c.Conn.Write(data)
}
