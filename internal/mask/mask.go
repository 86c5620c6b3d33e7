// Package mask takes identifiers out of what participants typed.
package mask

import (
	"net/netip"
	"regexp"
	"strings"
	"unicode"

	"github.com/waylay-study/waylay/study/trace"
)

const domainEndings = `com|org|net|edu|gov|io|co|uk|de|fr|nl|ca|au|info|biz|app|dev|ly|gg|tv|xyz|eu`

// Order matters: an email holds a domain, and a link may hold an ID.
var patterns = []struct {
	mask    string
	pattern *regexp.Regexp
	confirm func(match string) bool
}{
	{"[link]", regexp.MustCompile(`(?i)(?:\b[a-z][a-z0-9+]*://|\bwww\.)\S+`), nil},
	{"[email]", regexp.MustCompile(`(?i)[\pL\pN._%+'-]+(?:[@＠][\pL\pN-]+(?:\.[\pL\pN-]+)*` +
		`|\s*(?:[@＠]|[(\[]at[)\]])\s*[\pL\pN-]+(?:(?:\.|\s*[(\[]dot[)\]]\s*|\s+dot\s+)[\pL\pN-]+)+` +
		`|\s+at\s+[\pL\pN-]+(?:(?:\.|\s+dot\s+)(?:` + domainEndings + `))+\b)`), nil},
	{"[link]", regexp.MustCompile(`(?i)\b[a-z0-9-]+(?:\.[a-z0-9-]+)*(?:\.(?:` + domainEndings + `)\b(?:[/?:]\S*)?|\.[a-z]{2,}/\S+)`), nil},
	{trace.MaskedID, regexp.MustCompile(`(?i)[0-9a-f]{20,}`), func(m string) bool { return strings.Trim(m, m[:1]) != "" }},
	{"[address]", regexp.MustCompile(`\d{1,3}(?:\.\d{1,3}){3}|(?i)[0-9a-f]*(?::[0-9a-f]*){2,7}`), func(m string) bool {
		_, err := netip.ParseAddr(m)
		return err == nil && m != "::"
	}},
	{"[phone]", regexp.MustCompile(`\+?\(?\p{Nd}(?:[\s\p{Zs}()./\p{Pd}]{0,3}\p{Nd}){6,}`), nil},
	{"[handle]", regexp.MustCompile(`\B@[\pL\pN_.]{3,}(?:$|\s)`), nil},
}

// Identifiers masks emails, phone numbers, links, network addresses, social handles and Prolific-style IDs. It
// returns how many masks the text then holds, counting those of the participant's own IDs, which are put in before
// text is stored. No pattern can catch a name.
func Identifiers(text string) (masked string, count int) {
	count = strings.Count(text, trace.MaskedID)
	if !strings.ContainsFunc(text, func(r rune) bool { return unicode.IsDigit(r) || strings.ContainsRune("@＠.:([", r) }) &&
		!strings.Contains(strings.ToLower(text), " dot ") && len(text) < 20 {
		return text, count
	}
	for _, p := range patterns {
		text = p.pattern.ReplaceAllStringFunc(text, func(match string) string {
			if p.confirm != nil && !p.confirm(match) {
				return match
			}
			count++
			return p.mask + match[len(strings.TrimRightFunc(match, unicode.IsSpace)):]
		})
	}
	return text, count
}
