// Package textfile turns a file, as editors and spreadsheets save it, into UTF-8 with plain line ends.
package textfile

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// Decode reads UTF-8 and UTF-16, with or without a byte-order mark, and takes anything else for Windows-1252.
// Every line end becomes "\n".
func Decode(data []byte) (string, error) {
	if enc := guess(data); enc != nil {
		var err error
		if data, err = enc.NewDecoder().Bytes(data); err != nil {
			return "", fmt.Errorf("the text cannot be decoded (%w); save it as UTF-8", err)
		}
	}
	if bytes.IndexByte(data, 0) >= 0 {
		return "", fmt.Errorf("this is not a text file; save it as plain UTF-8 text")
	}
	text := strings.TrimPrefix(string(data), "\uFEFF")
	text = strings.TrimSuffix(text, "\x1a") // the end-of-file mark of DOS
	return strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text), nil
}

func guess(data []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}), len(data) > 3 && data[0] != 0 && data[1] == 0 && data[3] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}), len(data) > 3 && data[0] == 0 && data[1] != 0 && data[2] == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case !utf8.Valid(data):
		return charmap.Windows1252
	}
	return nil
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
