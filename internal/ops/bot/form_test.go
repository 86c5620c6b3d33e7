package bot

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
)

const questionnaire = `<form action="/elsewhere"><button>Not in main</button></form>
<main><h1>Questions</h1><form method="post" action="/echo">
<input type="hidden" name="step" value="3">
<input type="radio" name="fun" value="low"><input type="radio" name="fun" value="high">
<input type="radio" name="kept" value="a"><input type="radio" name="kept" value="b" checked>
<input type="checkbox" name="optional"><input type="checkbox" name="needed" required>
<select name="hand"><option value="">Choose</option><option>Left</option></select>
<input type="number" name="age" min="18"><input name="off" disabled>
<label for="c">Type <kbd>go north</kbd></label><input id="c" name="command">
<textarea name="notes">So far</textarea>
<button type="button">Help</button><button name="go" value="on">Next</button><button name="go" value="back">Go back</button>
</form></main>`

func serveForm(t *testing.T, form string) (*Client, *Page) {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/echo" && r.ParseForm() == nil {
			fmt.Fprint(w, strings.ReplaceAll(r.PostForm.Encode(), "&", " "))
			return
		}
		fmt.Fprint(w, form)
	}))
	t.Cleanup(server.Close)
	client := New()
	page, err := client.Open(t.Context(), server.URL)
	if err != nil {
		t.Fatal(err)
	}
	return client, page
}

func TestSubmitFillsInEveryKindOfField(t *testing.T) {
	client, page := serveForm(t, questionnaire)
	for _, c := range []struct {
		answers Answers
		want    string
	}{
		{Answers{}, "age=18 command=go+north fun=low go=on hand=Left kept=b needed=on notes=So+far step=3"},
		{Answers{Button: "Go back", Values: url.Values{"fun": {"high"}, "age": nil}},
			"command=go+north fun=high go=back hand=Left kept=b needed=on notes=So+far step=3"},
	} {
		next, err := client.Submit(t.Context(), page, c.answers)
		if err != nil {
			t.Fatal(err)
		}
		if next.Text != c.want {
			t.Errorf("sent %s\nwant %s", next.Text, c.want)
		}
	}
	if _, err := client.Submit(t.Context(), page, Answers{Button: "Help"}); err == nil {
		t.Error("a button that does not submit was pressed")
	}
}

func TestAdvanceGivesUpOnAFormThatKeepsComingBack(t *testing.T) {
	client, page := serveForm(t, `<main><h1>Again</h1><form method="post"><button>Next</button></form></main>`)
	if _, err := client.Advance(t.Context(), page); err == nil || !strings.Contains(err.Error(), "Again") {
		t.Errorf("got %v, want an error that names the page", err)
	}
}
