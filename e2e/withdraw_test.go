package e2e

import (
	"os"
	"testing"

	"github.com/waylay-study/waylay/internal/ops/bot"
	"github.com/waylay-study/waylay/internal/server/store"
)

func (p *person) Leave(choice string) *person {
	p.t.Helper()
	return p.Open(p.Page.URL.String() + "/leave").Submit(bot.Answers{Button: choice})
}

// leaver starts a study in which Ann has typed things that she will want erased, among Bob's.
func leaver(t *testing.T) (s *server, ann, bob *person, left func() string) {
	s = serve(t, pilot(shortRun, withComments))
	ann, bob = visit(t, s.Link("ann")).Join(), visit(t, s.Link("bob")).Join()
	for range 4 {
		ann.Say("I am Quartermaine")
		bob.Say("I am Featherstone")
	}
	secrets := []string{"Quartermaine", "my neighbour", prolificID("ann"), prolificID("ann's submission")}
	ann.Comment("my neighbour")
	left = func() string { return found(filesIn(t, os.DirFS(s.Data)), secrets...) }
	for _, secret := range secrets {
		contains(t, found(filesIn(t, os.DirFS(s.Data)), secret), secret)
	}
	return s, ann, bob, left
}

// There has been no way to withdraw.
func TestWithdrawalErasesTextFromTheFilesAndFromLaterExports(t *testing.T) {
	t.Parallel()
	s, _, bob, left := leaver(t)
	earlier := s.Export(pilotID)
	visit(t, s.Link("ann")).Leave("withdraw") // later, in another browser
	equal(t, "in the data folder", left(), "")
	bob.Leave("stop")

	waylay(t, "", "export", "--data", s.Data, "--study", pilotID, "--out", earlier.Dir)
	equal(t, "in the export", found(earlier.Files(), "Quartermaine", "my neighbour"), "")
	equal(t, "Bob's turns", len(earlier.Table("turns.csv")), 4)
	turns := map[string]int{}
	for _, p := range earlier.Table("participants.csv") {
		turns[p.Get("status")] = p.Int("turns")
	}
	equal(t, "the count of Ann's turns", turns["withdrawn"], 6)
	equal(t, "the count of Bob's", turns["stopped"], 4)
	equal(t, "in public", s.Export(pilotID, "--public").Only("participants.csv").Get("status"), "stopped")
	equal(t, "Ann can start again", visit(t, s.Link("ann")).Page.Socket != nil, false)
	equal(t, "records", s.Number("SELECT count(*) FROM participants"), 2)
}

func TestErasureIsFinishedOnceAnExportStopsReading(t *testing.T) {
	t.Parallel()
	for name, crash := range map[string]bool{"running": false, "killed": true} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, ann, bob, left := leaver(t)
			db, err := store.OpenReadOnly(s.Data) // as waylay export does, but held for as long as the test needs
			check(t, err)
			check(t, db.Read(t.Context(), func(tx *store.Tx) error {
				_, err := tx.Dataset(pilotID, store.View{})
				ann.Leave("withdraw")
				bob.Say("look") // play goes on
				equal(t, "in an export begun afterwards", found(s.Export(pilotID).Files(), "Quartermaine"), "")
				if crash {
					s.Kill()
				}
				return err
			}))
			check(t, db.Close())
			if crash {
				s.Start()
			}
			eventually(t, "the erased text to go", func() bool { return left() == "" })
			contains(t, found(filesIn(t, os.DirFS(s.Data)), "Featherstone"), "Featherstone")
		})
	}
}
