package designer

import (
	"regexp"
	"testing"
)

func TestADownloadQuotesTheWrittenPromptsThatCellsShow(t *testing.T) {
	data, err := Download(parse(t, `{id: a, prompts: {opening: Talk.}, conditions: [{name: b, schedule: {shift_to: combat}},
  {name: c, schedule: {shifts: [{after: 9, to: magic}, {after: 30, to: stealth, prompt: Hide.}, {after: 50, to: combat}]}}]}`))
	if err != nil {
		t.Fatal(err)
	}
	var quoted []string
	for _, note := range regexp.MustCompile(`(?m)^#   (.+?): "(?:.*? prefers )?(\w+)`).FindAllStringSubmatch(string(data), -1) {
		quoted = append(quoted, note[1]+" "+note[2])
	}
	same(t, "what is quoted", quoted, []string{"shift prompt Combat", "shift prompt Magic"})
}
