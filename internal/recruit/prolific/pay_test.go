package prolific

import "testing"

func TestRewardAgainstTime(t *testing.T) {
	// £1.50 for 15 minutes is exactly £6 an hour. For 17 minutes it is £5.294, and £6 and £9 an hour are £1.70 and £2.55.
	pounds, dollars := CurrencyNamed("gbp"), CurrencyNamed("usd")
	same(t, "hourly", []Cents{Hourly(150, 900), Hourly(150, 1020), Hourly(150, 901)}, []Cents{600, 529, 599})
	same(t, "top-ups", []Cents{TopUp(150, pounds.Minimum, 900), TopUp(150, pounds.Minimum, 901), TopUp(150, pounds.Minimum, 1020),
		TopUp(150, pounds.Recommended, 1020), TopUp(150, dollars.Minimum, 900), TopUp(150, dollars.Recommended, 900), TopUp(400, pounds.Minimum, 900)},
		[]Cents{0, 1, 20, 105, 50, 150, 0})
	same(t, "1.15, which a float holds as 1.1499…", InCents(1.15), 115)
}

func TestABonusIsInPoundsAndNeverPence(t *testing.T) {
	for typed, want := range map[string]Cents{"0.50": 50, " £1.5": 150, "1,25": 125, ".05": 5, "2": 200, "50.00": 5000,
		"50": 0, "150": 0, "50p": 0, "$1.00": 0, "1.234": 0, "-1": 0, "0": 0, "": 0, "100.01": 0, "1e1": 0} {
		if got, err := CurrencyNamed("gbp").ParseBonus(typed); got != want || (err == nil) != (want > 0) {
			t.Errorf("%q: got %d, %v; want %d", typed, got, err, want)
		}
	}
	same(t, "list", BonusList([]string{"a", "b"}, 105), "a,1.05\nb,1.05")
}
