package rehearse

import (
	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/internal/ops/bot"
	"github.com/waylay-study/waylay/internal/players/sleuth"
	"github.com/waylay-study/waylay/study"
)

// sleuths play a world with a plot, as they do for waylay compare.
func sleuths(st *study.Study) cast {
	return func(_ int, draws *seed.Stream) player { return sleuthing{sleuth.New(st.Game, draws)} }
}

type sleuthing struct{ *sleuth.Player }

func (p sleuthing) line(st *study.State) string { return p.Next(&st.Game, st.PlaysDone) }

func (sleuthing) answer(*bot.Page, bot.Field) ([]string, bool) { return nil, false }
