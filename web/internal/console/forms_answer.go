package console

import (
	"bytes"
	"io"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strconv"

	"github.com/labstack/echo/v4"
)

// maxDownloadInMemory is the size past which a download is held in a file.
const maxDownloadInMemory = 1 << 20

// answer is a handler's response to a form, recorded so that it can be sent more than once.
type answer struct {
	status int
	header http.Header
	body   []byte
	file   *os.File // in place of body
	size   int64

	page   string // the address of the form's page
	notice string // for the page that a redirect leads to
}

func (a *answer) Header() http.Header { return a.header }

func (a *answer) WriteHeader(status int) { a.status = status }

func (a *answer) Write(data []byte) (n int, err error) {
	a.size += int64(len(data))
	if a.file == nil && a.isDownload() && a.size > maxDownloadInMemory {
		if err := a.moveToFile(); err != nil {
			return 0, err
		}
	}
	if a.file != nil {
		return a.file.Write(data)
	}
	a.body = append(a.body, data...)
	return len(data), nil
}

func (a *answer) moveToFile() (err error) {
	if a.file, err = os.CreateTemp("", "waylay-download-"); err != nil {
		return err
	}
	_ = os.Remove(a.file.Name()) // so that a kill leaves nothing; Windows refuses, and close tries again
	_, err = a.file.Write(a.body)
	a.body = nil
	return err
}

func (a *answer) close() {
	if a.file != nil {
		_ = a.file.Close() // nothing in it is needed any more
		_ = os.Remove(a.file.Name())
	}
}

// reset drops what has been written.
func (a *answer) reset() {
	a.close()
	*a = answer{header: http.Header{}}
}

func (a *answer) isDownload() bool { return a.header.Get(echo.HeaderContentDisposition) != "" }

func (a *answer) isRedirect() bool { return a.header.Get(echo.HeaderLocation) != "" }

func (a *answer) isPage() bool { return a.status != 0 && !a.isDownload() && !a.isRedirect() }

// mayShowData reports whether the answer could hold anything of a participant's.
func (a *answer) mayShowData() bool {
	return !a.isRedirect() && a.status < http.StatusInternalServerError
}

// leavesFormInPlace reports whether the form is still there to be used again: after a download, or a preview in a new tab.
func (a *answer) leavesFormInPlace() bool {
	to, err := url.Parse(a.header.Get(echo.HeaderLocation))
	return a.isDownload() || a.isRedirect() && err == nil && !inConsole(to.Path)
}

// session returns the secret of the session that the answer starts, which is empty if it only ends one.
func (a *answer) session() (secret string, changed bool) {
	for _, cookie := range (&http.Response{Header: a.header}).Cookies() {
		if cookie.Name == sessionCookie {
			return cookie.Value, true
		}
	}
	return "", false
}

func (a *answer) copyHeader(c echo.Context) {
	for name, values := range a.header {
		c.Response().Header()[name] = slices.Clone(values) // which are rewritten under a sub-path
	}
}

func (a *answer) send(c echo.Context) error {
	a.copyHeader(c)
	if a.isDownload() {
		c.Response().Header().Set(echo.HeaderContentLength, strconv.FormatInt(a.size, 10))
	}
	c.Response().WriteHeader(a.status)
	var body io.Reader = bytes.NewReader(a.body) // written in one piece, as a page under a sub-path must be
	if a.file != nil {
		body = io.NewSectionReader(a.file, 0, a.size)
	}
	_, err := io.Copy(c.Response(), body)
	return err
}
