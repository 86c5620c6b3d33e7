package exports

import (
	"bufio"
	"encoding/csv"
	"errors"
	"os"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// column is one column of a table whose rows are made from an R.
type column[R any] struct {
	name  string
	kind  string // as in Frictionless Table Schema: string, integer, number or boolean
	about string
	cell  func(R) string
}

// name is a column of identifiers, which validation has kept harmless.
func name[R any](header, about string, get func(R) string) column[R] {
	return column[R]{header, "string", about, get}
}

// text is a column of prose, which a spreadsheet must not run.
func text[R any](header, about string, get func(R) string) column[R] {
	return column[R]{header, "string", about, func(r R) string { return defuse(get(r)) }}
}

func names[R any](header, about string, get func(R) []string) column[R] {
	return column[R]{header, "string", about, func(r R) string { return strings.Join(slices.Sorted(slices.Values(get(r))), ";") }}
}

func integer[R any, N int | int64](header, about string, get func(R) N) column[R] {
	return column[R]{header, "integer", about, func(r R) string { return strconv.FormatInt(int64(get(r)), 10) }}
}

// number is a column of decimals, empty where get returns nil.
func number[R any](header, about string, get func(R) *float64) column[R] {
	return column[R]{header, "number", about, func(r R) string {
		if f := get(r); f != nil {
			return strconv.FormatFloat(*f, 'f', -1, 64)
		}
		return ""
	}}
}

func boolean[R any](header, about string, get func(R) bool) column[R] {
	return column[R]{header, "boolean", about, func(r R) string { return strconv.FormatBool(get(r)) }}
}

// defuse puts an apostrophe before text that a spreadsheet would run as a formula, even after trimming it.
func defuse(cell string) string {
	trimmed := strings.TrimLeftFunc(cell, unicode.IsSpace)
	if trimmed != "" && (strings.ContainsRune("=+-@＝＋－＠", []rune(trimmed[:min(len(trimmed), 4)])[0]) || cell[0] == '\t' || cell[0] == '\r') {
		return "'" + cell
	}
	return cell
}

// table is a CSV file, and how a run becomes its rows.
type table[R any] struct {
	file    string
	about   string
	columns []column[R]
	rows    func(run *participant, emit func(R))
}

// sink is a table being written.
type sink struct {
	file   *os.File
	csv    *csv.Writer
	append func(run *participant)
}

// opener is a table of any kind of row.
type opener interface {
	open(dir *os.Root) (*sink, error)
}

func (t table[R]) open(dir *os.Root) (*sink, error) {
	file, err := dir.Create(t.file)
	if err != nil {
		return nil, err
	}
	s := &sink{file: file, csv: csv.NewWriter(bufio.NewWriterSize(file, 64<<10))}
	record := make([]string, len(t.columns))
	for i, c := range t.columns {
		record[i] = c.name
	}
	_ = s.csv.Write(record) // the writer keeps its first error for close
	s.append = func(run *participant) {
		t.rows(run, func(row R) {
			for i, c := range t.columns {
				record[i] = c.cell(row)
			}
			_ = s.csv.Write(record)
		})
	}
	return s, nil
}

func (s *sink) close() error {
	s.csv.Flush()
	return errors.Join(s.csv.Error(), s.file.Sync(), s.file.Close())
}
