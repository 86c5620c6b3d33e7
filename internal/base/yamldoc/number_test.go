package yamldoc

import (
	"strings"
	"testing"
)

func TestANumberWithACommaInBracesIsToldHowToBeWritten(t *testing.T) {
	for _, file := range []string{"{most: 1,500}", "{most: 1,50}", "{most: 2,000}"} {
		var into struct {
			Most float64 `yaml:"most"`
		}
		if err := Decode("f", []byte(file), &into).Err(); err == nil || !strings.Contains(err.Error(), "such as 1500 or 1.50") {
			t.Errorf("%s: %v", file, err)
		}
	}
}
