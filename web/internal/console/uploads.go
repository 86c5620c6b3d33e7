package console

import (
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"github.com/waylay-study/waylay/web/internal/designer"
)

// The most that a form may send. The designer sends a part for each field, and about 20 for a question.
const (
	bodyLimit = "16M"
	maxParts  = 20_000
)

// readParts reads a multipart form into the request's values and uploads. net/http's own reading stops at 1,000 parts,
// and only the main module of a program can raise that.
func (r *request) readParts() error {
	sent := r.Request()
	parts, err := sent.MultipartReader()
	if errors.Is(err, http.ErrNotMultipart) {
		sent.MultipartForm = nil // MultipartReader marks even such a form as read
		return nil
	} else if err != nil {
		return echo.ErrBadRequest
	}
	sent.Form, sent.PostForm, r.uploads = sent.URL.Query(), url.Values{}, designer.Uploads{}
	sent.MultipartForm = &multipart.Form{Value: sent.PostForm} // which tells net/http that it has been read
	for range maxParts + 1 {
		err := r.readPart(parts)
		switch {
		case err == io.EOF: //nolint:errorlint // a form that was cut short gives an error that wraps io.EOF
			return nil
		case errors.Is(err, echo.ErrStatusRequestEntityTooLarge):
			return err
		case err != nil:
			return echo.ErrBadRequest
		}
	}
	return echo.ErrStatusRequestEntityTooLarge
}

func (r *request) readPart(parts *multipart.Reader) error {
	part, err := parts.NextPart()
	if err != nil {
		return err
	}
	data, err := io.ReadAll(part)
	if err != nil {
		return err
	}
	name := part.FormName()
	if part.FileName() != "" {
		r.uploads[name] = append(r.uploads[name], designer.File{Name: part.FileName(), Data: data})
		return nil
	}
	r.Request().Form.Add(name, string(data))
	r.Request().PostForm.Add(name, string(data))
	return nil
}
