package web

import (
	"bytes"
	"context"
	"maps"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

const hiddenStudy = "/admin/s/hidden-study"

// tab is a page in a browser that runs no scripts.
type tab struct {
	site    *site
	session string
	address string
	*httptest.ResponseRecorder
}

func (s *site) exchange(session string, request *http.Request) *tab {
	request.RemoteAddr = "127.0.0.1:1"
	request.AddCookie(&http.Cookie{Name: "waylay_session", Value: session})
	t := &tab{s, session, request.URL.RequestURI(), httptest.NewRecorder()}
	s.ServeHTTP(t.ResponseRecorder, request)
	for _, cookie := range t.Result().Cookies() {
		if cookie.Name == "waylay_session" {
			t.session = cookie.Value
		}
	}
	return t
}

func (s *site) open(session, address string) *tab {
	address, _, _ = strings.Cut(address, "#")
	return s.exchange(session, httptest.NewRequest(http.MethodGet, address, nil)).follow()
}

func (t *tab) location() string { return t.Header().Get("Location") }

func (t *tab) follow() *tab {
	if t.location() == "" {
		return t
	}
	return t.site.open(t.session, t.location())
}

func (t *tab) reload() *tab { return t.site.open(t.session, t.address) }

func (t *tab) nodes() []*html.Node {
	return slices.Collect(must(html.Parse(bytes.NewReader(t.Body.Bytes()))).Descendants())
}

// text is what the page says, with no space that its markup lacks.
func (t *tab) text() string {
	var text strings.Builder
	for _, n := range t.nodes() {
		if n.Type == html.TextNode {
			text.WriteString(n.Data)
		}
	}
	return strings.Join(strings.Fields(text.String()), " ")
}

func (t *tab) says(status int, phrases ...string) *tab {
	t.site.t.Helper()
	for _, phrase := range phrases {
		if t.Code != status || !strings.Contains(t.text(), phrase) {
			t.site.t.Fatalf("%s: want %d with %q, got %d:\n%.3000s", t.address, status, phrase, t.Code, t.text())
		}
	}
	return t
}

func (t *tab) lacks(phrase string) *tab {
	t.site.t.Helper()
	if strings.Contains(t.Body.String(), phrase) {
		t.site.t.Fatalf("%s has %q", t.address, phrase)
	}
	return t
}

// filledForm is a form that is ready to be sent. A value whose name starts with "@" is sent as a file.
type filledForm struct {
	from   *tab
	action string
	values url.Values
}

func attributesOf(n *html.Node) url.Values {
	attributes := url.Values{}
	for _, a := range n.Attr {
		attributes.Set(a.Key, a.Val)
	}
	return attributes
}

// fill takes the page's last form whose action ends so, with changes that are pairs of a name and a value.
func (t *tab) fill(action string, changes ...string) filledForm {
	t.site.t.Helper()
	for _, form := range slices.Backward(t.nodes()) {
		to, _, _ := strings.Cut(attributesOf(form).Get("action"), "#")
		if form.Data != "form" || !strings.HasSuffix(to, action) {
			continue
		}
		values := url.Values{}
		for n := range form.Descendants() {
			a := attributesOf(n)
			isChoice := a.Get("type") == "checkbox" || a.Get("type") == "radio"
			switch {
			case a.Get("type") == "file", isChoice && !a.Has("checked"):
			case n.Data == "input":
				values.Set(a.Get("name"), a.Get("value"))
			case n.Data == "textarea" && n.FirstChild != nil:
				values.Set(a.Get("name"), n.FirstChild.Data)
			case n.Data == "option" && a.Has("selected") && a.Has("value"):
				values.Set(attributesOf(n.Parent).Get("name"), a.Get("value"))
			}
		}
		return filledForm{t, to, values}.with(changes...)
	}
	t.site.t.Fatalf("%s has no form for %s:\n%.3000s", t.address, action, t.text())
	return filledForm{}
}

func (f filledForm) with(changes ...string) filledForm {
	f.values = maps.Clone(f.values)
	for pair := range slices.Chunk(changes, 2) {
		f.values.Set(pair[0], pair[1])
	}
	return f
}

// send returns the response itself, and follows no redirect.
func (f filledForm) send() *tab { return f.sendWithin(context.Background()) }

func (f filledForm) sendWithin(ctx context.Context) *tab {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for name := range f.values {
		if control, isFile := strings.CutPrefix(name, "@"); isFile {
			must(must(form.CreateFormFile(control, control+".txt")).Write([]byte(f.values.Get(name))))
		} else {
			must(0, form.WriteField(name, f.values.Get(name)))
		}
	}
	must(0, form.Close())
	request := httptest.NewRequestWithContext(ctx, http.MethodPost, f.action, &body)
	request.Header.Set("Content-Type", form.FormDataContentType())
	return f.from.site.exchange(f.from.session, request)
}

// press sends a form, and returns the page that follows.
func (t *tab) press(action string, changes ...string) *tab {
	t.site.t.Helper()
	return t.fill(action, changes...).send().follow()
}
