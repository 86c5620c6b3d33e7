// Package page holds what all pages share: the frame, the static files and Markdown.
package page

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"net/http"
	"sync"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"
)

//go:embed static
var static embed.FS

// staticRoot has the files' hash in it, so that browsers may keep them for good and still never mix two releases.
var staticRoot = sync.OnceValue(func() string {
	sum := sha256.New()
	files, _ := fs.Glob(static, "static/*") // embedded, so reading cannot fail
	for _, name := range files {
		data, _ := static.ReadFile(name)
		sum.Write(data)
	}
	return "/static/" + hex.EncodeToString(sum.Sum(nil))[:12] + "/"
})

// Static is the path of a static file.
func Static(name string) string { return staticRoot() + name }

// ServeStatic adds the route for static files.
func ServeStatic(e *echo.Echo) {
	files := echo.MustSubFS(static, "static")
	e.GET("/static/:hash/:file", func(c echo.Context) error {
		if _, err := fs.Stat(files, c.Param("file")); err != nil {
			return echo.ErrNotFound
		}
		c.Response().Header().Set("Cache-Control", "public, max-age=31536000, immutable")
		http.ServeFileFS(c.Response(), c.Request(), files, c.Param("file"))
		return nil
	}, middleware.Gzip())
}

// PrefixHeader carries the path under which the site is served. Only Waylay itself ever sets it.
const PrefixHeader = "X-Forwarded-Prefix"

// Base is the site's address as browsers know it, with no slash at the end.
func Base(c echo.Context) string {
	return c.Scheme() + "://" + c.Request().Host + c.Request().Header.Get(PrefixHeader)
}

// Render sends a page. It is written to memory first, so that a failure is an error page and not half of one.
func Render(c echo.Context, status int, component templ.Component) error {
	var html bytes.Buffer
	if err := component.Render(c.Request().Context(), &html); err != nil {
		return err
	}
	return c.HTMLBlob(status, html.Bytes())
}
