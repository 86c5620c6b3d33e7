package outside

import (
	"errors"
	"fmt"
	"io"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"github.com/waylay-study/waylay/internal/base/yamldoc"
)

// Source says where a program is. Only whoever runs Waylay gives one.
type Source struct {
	Name string
	Echo io.Writer // if set, it gets a child's standard error as that is written

	words   []string // of a command
	address *url.URL // or this
}

// IsAddress is whether the program is reached over HTTP, and not started by Waylay.
func (s Source) IsAddress() bool { return s.address != nil }

// ParseSource reads NAME=COMMAND or NAME=URL.
func ParseSource(text string) (Source, error) {
	name, target, named := strings.Cut(text, "=")
	name, target = strings.TrimSpace(name), strings.TrimSpace(target)
	switch {
	case !named || strings.ContainsAny(name, " /"):
		return Source{}, errors.New(`give a name and a command or an address, in quotes, such as "thompson=python3 thompson.py"`)
	case !yamldoc.IsID(name):
		return Source{}, fmt.Errorf("a manager cannot be called %q; use up to 64 small letters, digits, hyphens and underscores", name)
	case target == "":
		return Source{}, fmt.Errorf("%s has nothing after its =; give a command or an address", name)
	}
	if scheme, _, found := strings.Cut(target, "://"); found && !strings.ContainsFunc(scheme, unicode.IsSpace) {
		address, err := url.Parse(target)
		if err != nil || address.Hostname() == "" || !slices.Contains([]string{"http", "https"}, address.Scheme) {
			return Source{}, fmt.Errorf("the address of %s cannot be used; give one such as http://127.0.0.1:9000/decide", name)
		}
		return Source{Name: name, address: address}, nil
	}
	words, err := split(target)
	if err != nil {
		return Source{}, fmt.Errorf("the command of %s %w", name, err)
	}
	return Source{Name: name, words: words}, nil
}

var shellOperators = []string{"|", "||", "&", "&&", ";", "<", ">", ">>", "2>", "2>&1"}

// split cuts a command into words at spaces, except within single or double quotes. A backslash escapes only a space or
// a double quote, so that Windows paths need no doubling.
func split(command string) ([]string, error) {
	var words []string
	var word strings.Builder
	var quote byte // the one that is open
	start := 0     // of the word, in the command
	command += " "
	for i := 0; i < len(command); i++ {
		c := command[i]
		switch {
		case c == '\\' && i+2 < len(command) && escapes(command[i+1], quote):
			i++
			word.WriteByte(command[i])
		case quote != 0 && c == quote:
			quote = 0
		case quote == 0 && (c == '"' || c == '\''):
			quote = c
		case quote == 0 && strings.IndexByte(" \t\r\n", c) >= 0:
			if typed := command[start:i]; slices.Contains(shellOperators, typed) {
				return nil, fmt.Errorf("has %s, but is run without a shell; put the line in a script, and name that", typed)
			} else if typed != "" {
				words = append(words, word.String())
			}
			word.Reset()
			start = i + 1
		default:
			word.WriteByte(c)
		}
	}
	if quote != 0 {
		return nil, fmt.Errorf("opens a %c that it does not close", quote)
	}
	return words, nil
}

// escapes is whether a backslash before c, within the given quote, stands for c alone.
func escapes(c, quote byte) bool {
	if quote == 0 {
		return c == ' ' || c == '"'
	}
	return quote == '"' && c == '"'
}

// withoutSecrets drops Waylay's own variables from an environment. The rest, such as a language model's key, is the
// program's business.
func withoutSecrets(environment []string) []string {
	return slices.DeleteFunc(environment, func(variable string) bool {
		variable = strings.ToUpper(variable) // Windows ignores case
		return strings.HasPrefix(variable, "WAYLAY_") || strings.HasPrefix(variable, "PROLIFIC_")
	})
}
