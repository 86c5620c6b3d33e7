package e2e

import (
	"fmt"
	"regexp"
	"testing"
)

const researcherPassword = "a long enough password"

var welcomePath = regexp.MustCompile(`/admin/welcome/[\w-]+`)

// invitation waits for a one-time link to appear in some text, such as the server's log, and returns its address.
func (s *server) invitation(source func() string) string {
	eventually(s.t, "a one-time link", func() bool { return welcomePath.MatchString(source()) })
	return s.URL + welcomePath.FindString(source())
}

// takeUpInvitation makes an account from a one-time link, and signs in. The first account is named ada.
func takeUpInvitation(t *testing.T, s *server, source func() string) *browser {
	b := newBrowser(t)
	b.Goto(s.invitation(source))
	if eval[bool](b, `document.getElementById("name") !== null`) {
		b.Type("#name", "ada")
	}
	b.Type("#password", researcherPassword)
	b.Click("main button")
	b.WaitText("h1", "Studies")
	return b
}

// Fill replaces what a field holds.
func (b *browser) Fill(name, text string) {
	b.t.Helper()
	selector := fmt.Sprintf("[name=%q]", name)
	b.Wait(`document.readyState === "complete" && ` + element(selector))
	b.Eval(fmt.Sprintf(`(e => { e.value = %q; e.dispatchEvent(new Event("change", {bubbles: true})) })(%s)`, text, element(selector)))
}

// Tab goes to one of a study's pages by its tab.
func (b *browser) Tab(name string) {
	b.t.Helper()
	b.Goto(eval[string](b, fmt.Sprintf(`[...document.querySelectorAll(".tabs a")].find(a => a.textContent === %q).href`, name)))
}
