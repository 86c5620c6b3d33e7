package e2e

import (
	"os/exec"
	"strings"
	"testing"
)

func TestTheExportPageAndCommandPointToTheLinesWorthReading(t *testing.T) {
	s := serve(t, pilot())
	visit(t, s.Link("ann")).Join().Say("look", "my name is Mark Baker", "12 Mill Lane", "3/4/19", "my friend Will is 9")
	b := takeUpInvitation(t, s, s.Log)
	b.Goto(s.URL + "/admin/s/pilot/export")
	b.WaitText("main", "No mask catches everything")
	b.WaitText(`[aria-label="Lines to read first"]`, "Will is 9")
	b.Screenshot("export-read-first")

	public := export{t.TempDir(), t}
	said, err := exec.Command(binary, "export", "--data", s.Data, "--study", pilotID, "--out", public.Dir, "--public").CombinedOutput()
	check(t, err)
	contains(t, string(said), `turn 2: "my name is [word] [word]"`)
	for _, secret := range []string{"Mark Baker", "Mill Lane", "3/4/19"} {
		equal(t, secret+" is published", strings.Contains(public.Text("turns.csv"), secret), false)
	}
}
