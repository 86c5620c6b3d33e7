package web

import (
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"github.com/waylay-study/waylay/web/internal/page"
)

// mount serves a site written for the root of a host at its public address, which may have a path. It does so in one
// place, on the way in and out, so that no page can forget to. The proxy may pass the path on or strip it.
func mount(public *url.URL, site http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.Header.Del(page.PrefixHeader)
		if public == nil {
			site.ServeHTTP(w, r)
			return
		}
		prefix := strings.TrimRight(public.Path, "/")
		r.Host = public.Host // against which origins are checked
		r.Header.Set(page.PrefixHeader, prefix)
		if rest, ok := strings.CutPrefix(r.URL.Path, prefix); ok && (rest == "" || rest[0] == '/') {
			r.URL.Path, r.URL.RawPath, r.RequestURI = "/"+strings.TrimPrefix(rest, "/"), "", strings.TrimPrefix(r.RequestURI, prefix)
		}
		if prefix != "" {
			w = prefixer{w, prefix}
		}
		site.ServeHTTP(w, r)
	})
}

// prefixer puts a path before every address in a response that starts at the root.
type prefixer struct {
	http.ResponseWriter
	prefix string
}

func (p prefixer) Unwrap() http.ResponseWriter { return p.ResponseWriter }

func (p prefixer) WriteHeader(status int) {
	h := p.Header()
	if to := h.Get("Location"); strings.HasPrefix(to, "/") {
		h.Set("Location", p.prefix+to)
	}
	for i, cookie := range h["Set-Cookie"] {
		h["Set-Cookie"][i] = strings.Replace(cookie, "; Path=/", "; Path="+p.prefix+"/", 1)
	}
	p.ResponseWriter.WriteHeader(status)
}

// Text cannot match this, since its quotes are escaped.
var rootAddress = regexp.MustCompile(`( (?:href|src|srcset|action|formaction|poster|data-socket|data-http)=")(/[^/])`)

// Write relies on page.Render, which sends a page in one piece.
func (p prefixer) Write(data []byte) (int, error) {
	if h := p.Header(); !strings.HasPrefix(h.Get("Content-Type"), "text/html") || h.Get("Content-Disposition") != "" {
		return p.ResponseWriter.Write(data)
	}
	_, err := p.ResponseWriter.Write(rootAddress.ReplaceAll(data, []byte("${1}"+p.prefix+"${2}")))
	return len(data), err
}
