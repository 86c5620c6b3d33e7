package sheet

import "strings"

// scanner splits text into rows. encoding/csv will not do: it either refuses the bare quotes of tab-separated files
// or, when lazy, lets an unclosed quote swallow the rows below it.
type scanner struct {
	text      string // what is left
	line      int
	separator byte
}

func (s *scanner) done() bool { return s.text == "" }

func (s *scanner) row() ([]string, *Error) {
	var cells []string
	for {
		cell, err := s.cell()
		if err != nil {
			return nil, err
		}
		cells = append(cells, strings.TrimSpace(cell))
		if s.done() {
			return cells, nil
		}
		end := s.text[0]
		s.text = s.text[1:]
		if end == '\n' {
			s.line++
			return cells, nil
		}
	}
}

// cell reads up to the next separator or line end that is outside quotes.
func (s *scanner) cell() (string, *Error) {
	end := 0
	for !s.endsCell(s.text[end:]) {
		end++
	}
	bare := s.text[:end]
	if opened, ok := strings.CutPrefix(strings.TrimLeft(s.text, " "), `"`); ok {
		cell, rest, closed := unquote(opened)
		rest = strings.TrimLeft(rest, " ")
		switch {
		case closed && s.endsCell(rest) && !s.swallowsRows(cell):
			s.text, s.line = rest, s.line+strings.Count(cell, "\n")
			return cell, nil
		case s.separator != '\t':
			return "", &Error{
				Line:  s.line,
				Cause: "a cell opens with a double quote but does not end with one",
				Fix:   `close the quote, and write a quote inside the cell twice ("")`,
			}
		}
		// Most programs write tab-separated cells as they are, so this quote is text.
	}
	s.text = s.text[end:]
	return bare, nil
}

func (s *scanner) endsCell(rest string) bool {
	return rest == "" || rest[0] == s.separator || rest[0] == '\n'
}

// swallowsRows reports whether a quoted cell is really two bare quotes in different rows of a tab-separated file.
func (s *scanner) swallowsRows(cell string) bool {
	return s.separator == '\t' && strings.Contains(cell, "\t") && strings.Contains(cell, "\n")
}

// unquote reads from just after an opening quote to the quote that closes it.
func unquote(text string) (cell, rest string, closed bool) {
	for i := 0; i < len(text); i++ {
		if text[i] != '"' {
			continue
		}
		if !strings.HasPrefix(text[i+1:], `"`) {
			return strings.ReplaceAll(text[:i], `""`, `"`), text[i+1:], true
		}
		i++
	}
	return "", "", false
}
