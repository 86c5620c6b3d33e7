package e2e

import (
	"net/url"
	"strings"
	"testing"
)

func TestAPasswordIsResetWhileTheServerRuns(t *testing.T) {
	s := serve(t, pilot())
	refused(t, "no accounts yet", binary, "reset-password", "ada", "--data", s.Data)
	ada := designerSignedIn(t, s)
	refused(t, `no account "admin"; give ada`, binary, "reset-password", "admin", "--data", s.Data)
	ada.Open("").Says(200, "Sign out")

	said := strings.Fields(waylay(t, "", "reset-password", "Ada", "--data", s.Data))
	ada.Open("").Says(200, "<h1>Sign in")
	ada.arrive(ada.client.PostForm(s.URL+said[len(said)-1], url.Values{"password": {"some other words"}})).Says(200, "Sign out")
}

func TestAResearcherChangesTheirPassword(t *testing.T) {
	s := serve(t, pilot())
	b := takeUpInvitation(t, s, s.Log)
	b.Click(`.masthead a[href$="/password"]`)
	b.Type("#current", "not the password")
	b.Type("#password", "some other words")
	b.Click("main button")
	b.WaitText("#problem-current", "not your current password")
	b.Axe("password-refused")
	b.Type("#current", researcherPassword)
	b.Type("#password", "some other words")
	b.Click("main button")
	b.WaitText("[role=status]", "is changed")
	b.Axe("password-changed")
}
