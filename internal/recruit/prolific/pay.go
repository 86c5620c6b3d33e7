package prolific

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// Cents is an amount in pence or cents.
type Cents int

// InCents converts pounds or dollars.
func InCents(amount float64) Cents { return Cents(math.Round(amount * 100)) }

// String writes pounds or dollars, as Prolific's bonus form takes them.
func (c Cents) String() string { return fmt.Sprintf("%d.%02d", c/100, c%100) }

// Currency is one that Prolific pays in, with its hourly rates.
type Currency struct {
	Symbol, Units        string
	Minimum, Recommended Cents
}

// CurrencyNamed returns "usd", and for any other name pounds.
func CurrencyNamed(name string) Currency {
	if name == "usd" {
		return Currency{"$", "dollars", 800, 1200}
	}
	return Currency{"£", "pounds", 600, 900}
}

// Format writes an amount with its symbol.
func (c Currency) Format(amount Cents) string { return c.Symbol + amount.String() }

// Hourly is the rate that a reward makes. It is rounded down, so that too little never looks like enough.
func Hourly(reward Cents, seconds float64) Cents {
	return Cents(math.Floor(float64(reward) * 3600 / seconds))
}

// TopUp is what must be added to a reward to reach an hourly rate.
func TopUp(reward, rate Cents, seconds float64) Cents {
	return max(0, Cents(math.Ceil(float64(rate)*seconds/3600))-reward)
}

var amount = regexp.MustCompile(`^(\d{0,3})(?:[.,](\d\d?))?$`)

// ParseBonus reads pounds or dollars. It refuses what may have been meant as pence or cents.
func (c Currency) ParseBonus(typed string) (Cents, error) {
	match := amount.FindStringSubmatch(strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(typed), c.Symbol)))
	if match == nil {
		return 0, fmt.Errorf("give the bonus in %s, such as 0.50", c.Units)
	}
	hundredths, _ := strconv.Atoi(match[1] + (match[2] + "00")[:2]) // all digits
	switch bonus := Cents(hundredths); {
	case bonus == 0 || bonus > 100_00:
		return 0, errors.New("give a bonus from 0.01 to 100.00")
	case bonus >= 5_00 && match[2] == "":
		return 0, fmt.Errorf("that would pay %s to each person; write %s if you mean it, or else %s", c.Format(bonus), bonus, bonus/100)
	default:
		return bonus, nil
	}
}

// ApprovalList is what to paste into Prolific's form for approving in bulk.
func ApprovalList(participants []string) string { return strings.Join(participants, ",") }

// BonusList is what to paste into Prolific's form for bonuses.
func BonusList(participants []string, bonus Cents) string {
	lines := make([]string, len(participants))
	for i, id := range participants {
		lines[i] = id + "," + bonus.String()
	}
	return strings.Join(lines, "\n")
}
