package outside

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/waylay-study/waylay/internal/model/wire"
)

const (
	flushAdvice = "An answer must end with a newline and be flushed, as by: print(json.dumps(answer), flush=True)."
	idAdvice    = `repeat the request's own, as in: {"id": request["id"], ...}`
)

// encodeLine writes a request in ASCII, so that it reads the same whatever encoding the program assumes.
func encodeLine(request any) ([]byte, error) {
	data, err := json.Marshal(request)
	if err != nil {
		return nil, fmt.Errorf("encoding the request: %w", err)
	}
	line := make([]byte, 0, len(data)+1)
	for _, r := range string(data) {
		if r < utf8.RuneSelf {
			line = append(line, byte(r))
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			line = fmt.Appendf(line, `\u%04x`, unit)
		}
	}
	return append(line, '\n'), nil
}

func trim(line []byte) []byte { return bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\uFEFF"))) }

// reading is what a line, or the body of a response, turned out to be.
type reading struct {
	id      int64 // of the request that it is meant for; 0 if it does not say
	problem error // nil for a JSON object with an id
	stray   bool  // it is not meant as an answer at all
}

// These recognise an answer that cannot be decoded, and a request that was printed while debugging.
var (
	anID       = regexp.MustCompile(`["']id["']\s*:\s*["']?(\d{1,18})`)
	anAnswer   = regexp.MustCompile(`["'](offer|state|beliefs|version)["']\s*:`)
	aRequest   = regexp.MustCompile(`["']type["']\s*:\s*["'](decide|describe)["']`)
	notANumber = regexp.MustCompile(`[:,\[]\s*(NaN|-?Infinity)\b`)
)

// read makes sense of a line. cut says that it is only the start of one that is too long.
func read(line []byte, cut bool) reading {
	var head struct {
		ID   int64           `json:"id"`
		Type json.RawMessage `json:"type"`
	}
	err := json.Unmarshal(line, &head)
	echo := string(head.Type) == `"`+wire.TypeDecide+`"` || string(head.Type) == `"`+wire.TypeDescribe+`"`
	if err == nil && head.ID != 0 && !echo && !cut && utf8.Valid(line) {
		return reading{id: head.ID}
	}
	var r reading
	if id := anID.FindSubmatch(line); id != nil {
		r.id, _ = strconv.ParseInt(string(id[1]), 10, 64) // 18 digits fit
	}
	meant := bytes.HasPrefix(line, []byte("{")) && !aRequest.Match(line) && (r.id != 0 || anAnswer.Match(line))
	switch {
	case cut:
		r.problem = fmt.Errorf("it wrote a line of over %d KiB, which begins %s; keep state and texts small, "+
			"and end each answer with a newline", wire.MaxAnswer>>10, excerpt(line))
		r.stray = !meant
	case string(line) == "{":
		r.problem = errors.New("it spread an answer over several lines; call json.dumps without indent")
	case !meant:
		r.problem = fmt.Errorf("it printed %s to standard output, which is for answers alone, each a JSON object "+
			"with its request's id; send logs to standard error, with: print(..., file=sys.stderr)", excerpt(line))
		r.stray = true
	default:
		r.problem = malformed(line)
	}
	return r
}

// malformed says what is wrong with something that was meant as an answer.
func malformed(answer []byte) error {
	var object map[string]json.RawMessage
	err := json.Unmarshal(answer, &object)
	switch {
	case !utf8.Valid(answer):
		return errors.New("it is not UTF-8; call json.dumps without ensure_ascii=False")
	case err == nil && object["type"] != nil && aRequest.Match(answer):
		return errors.New("it repeats the request; answer with a new object, which takes only the id from the request")
	case err == nil && object["id"] == nil:
		return fmt.Errorf("%s has no id; %s", excerpt(answer), idAdvice)
	case err == nil:
		return fmt.Errorf("its id is %s, which is not the request's number; %s", excerpt(object["id"]), idAdvice)
	case bytes.HasPrefix(answer, []byte("{'")):
		return fmt.Errorf("%s is a Python dict, and not JSON; write json.dumps(answer)", excerpt(answer))
	case notANumber.Match(answer):
		return errors.New("it has NaN or Infinity, which JSON lacks; to find where, call json.dumps with allow_nan=False")
	}
	return fmt.Errorf("%s is not one JSON object (%w); write json.dumps(answer)", excerpt(answer), err)
}

// ownError is the failure that a program reports in place of an answer, if it does.
func ownError(answer json.RawMessage) error {
	var report struct {
		Error string `json:"error"`
	}
	if err := json.Unmarshal(answer, &report); err != nil {
		return fmt.Errorf("%w: error must be a string, such as str(exception)", wire.ErrInvalid)
	}
	if report.Error != "" {
		return fmt.Errorf("it reported the error %s", excerpt([]byte(report.Error)))
	}
	return nil
}

const maxVersion, maxAbout = 100, 500 // characters

// parseDescription checks the shape of a description. What it may tune and see is for the engine to say.
func parseDescription(answer json.RawMessage) (*wire.Description, error) {
	var d wire.Description
	var wrong *json.UnmarshalTypeError
	err := json.Unmarshal(answer, &d)
	if string(d.Params) == "null" {
		d.Params = nil
	}
	switch {
	case errors.As(err, &wrong) && (wrong.Field == "tunes" || wrong.Field == "sees"):
		err = fmt.Errorf("%s must be a list of strings", wrong.Field)
	case errors.As(err, &wrong):
		err = fmt.Errorf("%s must be a string, in quotes", wrong.Field)
	case err != nil:
	case strings.TrimSpace(d.Version) == "":
		err = errors.New(`it has no version; answer with one, as in: {"id": request["id"], "version": "0.1"}`)
	case utf8.RuneCountInString(d.Version) > maxVersion || strings.ContainsFunc(d.Version, unicode.IsControl):
		err = fmt.Errorf("version must be one line of up to %d characters", maxVersion)
	case utf8.RuneCountInString(d.About) > maxAbout:
		err = fmt.Errorf("about may have up to %d characters", maxAbout)
	case d.Params != nil && d.Params[0] != '{':
		err = errors.New(`params must give each parameter's default, as in: {"k": 2}`)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", wire.ErrInvalid, err)
	}
	return &d, nil
}

// excerpt quotes the start of what a program wrote.
func excerpt(text []byte) string {
	const most = 200
	if len(text) > most {
		text = append(text[:most:most], "…"...)
	}
	return "`" + strings.Join(strings.Fields(printable(string(text))), " ") + "`"
}

var terminalCode = regexp.MustCompile(`\x1b\[[0-9;?]*[A-Za-z]`)

// printable drops what would act on a terminal, and not be shown by it.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, terminalCode.ReplaceAllString(text, ""))
}
