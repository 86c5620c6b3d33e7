package rehearse

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/waylay-study/waylay/study"
)

func TestManagedStoriesReachTheExportAndTheReport(t *testing.T) {
	st := must(study.Parse("s.yaml", []byte("{id: a, world: halcyon, schedule: {turns: 30}, conditions: [{name: drama, manager: sbdm}]}"), nil))
	dir := t.TempDir()
	if summary := must(Run(t.Context(), st, dir, Options{Players: 1, Seed: 1})); summary.Usable != 1 {
		t.Fatalf("%+v", summary)
	}
	read := func(name string) string { return string(must(os.ReadFile(filepath.Join(dir, name)))) }
	rows, cost := must(csv.NewReader(strings.NewReader(read("interventions.csv"))).ReadAll()), 0.0
	for _, row := range rows[1:] {
		cost += must(strconv.ParseFloat(row[len(row)-1], 64))
	}
	_, stories, _ := strings.Cut(read(ReportFile), ">Cost<")
	stories, _, _ = strings.Cut(stories, "</tr>")
	if cost == 0 || !strings.Contains(stories, ">"+strconv.FormatFloat(cost, 'f', 1, 64)+"<") {
		t.Errorf("interventions.csv costs %g, and the report says %q", cost, stories)
	}
	if !strings.Contains(read("beliefs.csv"), ",after,expected_gain,") {
		t.Error("no belief was exported")
	}
}
