package recruiters

import (
	"go/build"
	"slices"
	"testing"
)

func TestTheWayThroughAStudyNamesNoRecruiter(t *testing.T) {
	for _, dir := range []string{"study", "internal/server/enrol", "internal/server/play", "web/internal/participant"} {
		pkg, err := build.ImportDir("../../../"+dir, 0)
		if err != nil {
			t.Fatal(err)
		}
		if slices.Contains(pkg.Imports, "github.com/waylay-study/waylay/internal/recruit/prolific") {
			t.Errorf("%s imports package prolific; ask the study's recruit.Recruiter instead", dir)
		}
	}
}
