package web

import (
	"net/http"
	"strconv"
	"strings"
	"testing"
)

func TestAConsoleFormIsReadUpToItsLimits(t *testing.T) {
	s := newSite(t)
	form := s.open(s.admin, hiddenStudy+"/design").fill("/design")
	for i := 0; len(form.values) < 20_000; i++ {
		form.values.Set("spare"+strconv.Itoa(i), "x")
	}
	form.send().follow().says(http.StatusOK, "Nothing had changed")
	form.with("one more", "x").send().says(http.StatusRequestEntityTooLarge, "Nothing was changed", "20000 fields")
	form.with("title", strings.Repeat("x", 17<<20)).send().says(http.StatusRequestEntityTooLarge, "16MB")
}
