package e2e

import (
	"archive/zip"
	"io"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/waylay-study/waylay/internal/ops/bot"
)

const twoConditions = "conditions: [{name: adaptive, manager: {kind: cucb}}, {name: control, manager: {kind: none}}]"

// rehearser makes the first account, and returns it with a way to press Rehearse.
func rehearser(t *testing.T, s *server) (*person, func(players string) string) {
	owner := visit(t, s.invitation(s.Log))
	owner.Client.Choose = func(f bot.Field) []string {
		return []string{map[bool]string{true: "lee", false: "four quite unrelated words"}[f.Name == "name"]}
	}
	owner.Submit(bot.Answers{}).Open(s.URL + "/admin/s/pilot")
	contains(t, owner.Page.HTML, `action="/admin/s/pilot/rehearse"`)
	form := url.Values{"csrf": owner.Page.Form.Hidden["csrf"]}
	return owner, func(players string) string {
		form.Set("players", players)
		response, err := owner.Client.HTTP.PostForm(s.URL+"/admin/s/pilot/rehearse", form)
		check(t, err)
		defer response.Body.Close()
		body, err := io.ReadAll(response.Body)
		check(t, err)
		return string(body)
	}
}

func TestTheConsoleRehearsesAsTheCommandDoesAndKeepsNoneOfIt(t *testing.T) {
	t.Parallel()
	s := serve(t, pilot(shortRun, twoConditions))
	owner, rehearse := rehearser(t, s)
	for _, players := range []string{"0", "101", "many"} {
		contains(t, rehearse(players), "from 1 to 100")
	}
	body := rehearse("4")
	archive, err := zip.NewReader(strings.NewReader(body), int64(len(body)))
	check(t, err)
	out := export{t.TempDir(), t}
	contains(t, waylay(t, "", "rehearse", s.Files[0], "--players", "4", "--out", out.Dir), "Simulated participants: 4 completed")
	equal(t, "the zip is the same as the command's folder", maps.Equal(filesIn(t, archive), out.Files()), true)
	contains(t, out.Text("report.html"), "Simulated results")
	equal(t, "participants in the real database", s.Number("SELECT count(*) FROM participants"), 0)
	contains(t, owner.Open(s.URL+"/admin/s/pilot/audit").Page.Text, "version 1; simulated players: 4")

	visit(t, s.Link("ann")).Join().Finish()
	const curves, agent = "/admin/s/pilot/results/distances-frequency.csv", "true,control,shift,simulated goal agent to crafting,6,"
	contains(t, owner.Open(s.URL+"/admin/s/pilot/results?agents=yes").Page.HTML, "distances-frequency.svg?agents=yes")
	contains(t, owner.Open(s.URL+curves+"?agents=yes").Page.HTML, agent)
	equal(t, "agents are drawn unasked", strings.Contains(owner.Open(s.URL+curves).Page.HTML, agent), false)
	waylay(t, "", "report", "--data", s.Data, "--study", pilotID, "--agents", "--out", filepath.Join(out.Dir, "real.html"))
	contains(t, out.Text("real.html"), "programs that played under the same rules")
}

func TestARehearsalsFilesNameTheVersionThatWasRehearsed(t *testing.T) {
	t.Parallel()
	s := serve(t, pilot(shortRun, "title: First take"))
	_, rehearse := rehearser(t, s)
	s.Kill()
	check(t, os.WriteFile(s.Files[0], []byte(pilot(shortRun, "title: Second take")), 0o600))
	s.Start()
	out := export{t.TempDir(), t}
	body := rehearse("2")
	archive, err := zip.NewReader(strings.NewReader(body), int64(len(body)))
	check(t, err)
	check(t, os.CopyFS(out.Dir, archive))
	for _, person := range out.Table("participants.csv") {
		equal(t, "the version", person.Int("version"), 2)
	}
	contains(t, out.Text("protocol-v1.yaml"), "First take")
	contains(t, out.Text("protocol-v2.yaml"), "Second take")
	contains(t, out.Text("report.html"), "v2: ")
}

func TestPowerPrintsItsAssumptionsAndWritesItsPlot(t *testing.T) {
	t.Parallel()
	out := export{t.TempDir(), t}
	file := filepath.Join(out.Dir, "study.yaml")
	check(t, os.WriteFile(file, []byte(pilot(twoConditions)), 0o600))
	printed := waylay(t, "", "power", file, "--runs", "100", "--dropout", "0.5", "--out", out.Dir)
	contains(t, printed, "adaptive, control")
	contains(t, printed, "50% of recruits drop out")
	contains(t, out.Text("power.svg"), "SIMULATED")
	rows := out.Table("power.csv")
	equal(t, "recruits for two usable runs in each condition", rows[0].Int("recruited"), 8)
	equal(t, "power grows", rows[len(rows)-1].Float("power") > rows[0].Float("power"), true)
}
