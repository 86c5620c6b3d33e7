package e2e

import "testing"

func TestADrillBringsMorePlayersUntilEveryKillHasFallenUnderLoad(t *testing.T) {
	t.Parallel()
	got := waylay(t, "", "drill", "--players", "1", "--kills", "12")
	contains(t, got, "by 12 kills")
	contains(t, got, "passed")
}
