// Package textfile turns a file, as editors and spreadsheets save it, into UTF-8 with plain line ends.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode reads UTF-8 and UTF-16, and takes anything else for Windows-1252, of which NotUnicode warns. Every line end
// becomes "\n".
func Decode(data []byte) (string, error) {
	data = fromUnicode(data)
	if !utf8.Valid(data) {
		data = fromWindows(data)
	}
	if bytes.IndexByte(data, 0) >= 0 {
		return "", errors.New("this is not a text file; save it as plain UTF-8 text")
	}
	text := strings.TrimSuffix(string(data), "\x1a") // the end-of-file mark of DOS
	return lineEnds.Replace(text), nil
}

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// fromUnicode follows a byte-order mark. UTF-16 without one is read too, since worlds are stored as they were saved,
// and a stored one may be in it.
func fromUnicode(data []byte) []byte {
	unmarked := encoding.Nop
	switch {
	case len(data) < 4:
	case data[0] != 0 && data[1] == 0 && data[3] == 0:
		unmarked = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case data[0] == 0 && data[1] != 0 && data[2] == 0:
		unmarked = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	data, _, _ = transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), data) // these decoders replace, and never fail
	return bytes.TrimPrefix(data, []byte("\uFEFF"))                                // some tools add a second mark
}

func fromWindows(data []byte) []byte {
	data, _ = charmap.Windows1252.NewDecoder().Bytes(data) // every byte has a reading
	return data
}

// Warning is a doubt about how a file was read.
type Warning struct {
	Line       int
	Cause, Fix string
}

// NotUnicode reports whether Decode takes a file for Windows-1252. The warning has the line of the first byte that is
// not UTF-8, and shows its word as it is read, and a word in UTF-8 too if there is one, since that is then garbled.
func NotUnicode(data []byte) (Warning, bool) {
	data = fromUnicode(data)
	if utf8.Valid(data) {
		return Warning{}, false
	}
	w := Warning{Fix: "save it as UTF-8"}
	var stray, garbled string
	for i, line := range strings.Split(lineEnds.Replace(string(data)), "\n") {
		for word := range strings.FieldsFuncSeq(line, func(r rune) bool { return strings.ContainsRune(" \t,;\"", r) }) {
			switch valid := utf8.ValidString(word); {
			case !valid && stray == "":
				w.Line, stray = i+1, fmt.Sprintf("%.40q here", fromWindows([]byte(word)))
			case valid && garbled == "" && utf8.RuneCountInString(word) < len(word):
				garbled = fmt.Sprintf(" and %.40q on line %d", fromWindows([]byte(word)), i+1)
			}
		}
	}
	w.Cause = "the file is not Unicode, so it was read as Windows-1252, which gives " + stray + garbled
	return w, true
}

// Read returns a file's bytes, and refuses one of more than limit bytes without reading the rest.
func Read(path string, limit int) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, int64(limit)+1))
	if err != nil {
		return nil, err
	}
	if len(data) > limit {
		return nil, fmt.Errorf("%s is larger than the limit of %d KB; check that it is the right file", path, limit>>10)
	}
	return data, nil
}

// IsPiped reports whether a path is a pipe or standard input, which can be read only once and is in no folder.
func IsPiped(path string) bool {
	info, err := os.Stat(path)
	return err == nil && (!info.Mode().IsRegular() || path == "/dev/stdin")
}

// Beside finds a file that the one at path names: from that one's folder, or from the working folder if it is piped.
func Beside(path, name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	folder := filepath.Dir(path)
	if IsPiped(path) {
		folder = "."
	}
	return filepath.Join(folder, strings.ReplaceAll(name, `\`, "/"))
}
