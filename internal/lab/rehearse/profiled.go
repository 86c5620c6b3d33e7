package rehearse

import (
	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/internal/ops/bot"
	"github.com/waylay-study/waylay/internal/players/bdi"
	"github.com/waylay-study/waylay/study"
)

// profiledPlayers deals out the 16 profiles, in steps of 7 so that a few players already differ in every factor.
func profiledPlayers(st *study.Study) cast {
	return func(number int, draws *seed.Stream) player {
		profile := bdi.Profile(7 * number % bdi.Profiles)
		return &profiled{study: st, profile: profile, agent: bdi.NewPlayer(st, profile, draws.Uint64()), draws: draws}
	}
}

// profiled is a BDI player who reports their own profile, with noise.
type profiled struct {
	study   *study.Study
	profile bdi.Profile
	agent   *bdi.Player
	draws   *seed.Stream
}

func (p *profiled) line(st *study.State) string { return p.agent.Next(st) }

func (p *profiled) answer(_ *bot.Page, f bot.Field) ([]string, bool) {
	q, ok := findQuestion(p.study, f.Name)
	if !ok || q.Check != "" {
		return nil, false
	}
	option, ok := p.profile.SelfReport(p.study, q.ID, q.item.Options, p.draws)
	return []string{option}, ok
}
