package web

import (
	"net/http"
	"os"
	"testing"

	"github.com/waylay-study/waylay/study"
)

func TestAConditionsOwnWorldCanBeDownloaded(t *testing.T) {
	s := newSite(t)
	read := func(name string) ([]byte, error) { return os.ReadFile("../examples/worlds/" + name) }
	must(s.Service.Publisher.Publish(must(study.Parse("f", []byte(`{id: two, manager: none, schedule: {shift_after: 0}, conditions: [
  {name: town}, {name: museum, world: {file: night-museum/world.yaml}, lexicon: {file: night-museum/lexicon.yaml}}]}`), read))))
	s.open(s.admin, "/admin/s/two").says(http.StatusOK, "study.yaml · world.yaml · lexicon.yaml")
	if got := s.open(s.admin, "/admin/s/two/versions/1/world-3.yaml").Body.String(); got != string(must(read("night-museum/world.yaml"))) {
		t.Errorf("got %.200s", got)
	}
}
