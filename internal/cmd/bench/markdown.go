package main

// Tables of figures: printing them, holding them to bars, and putting them into a page.

import (
	"errors"
	"fmt"
	"math"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

type table struct {
	columns []string
	rows    [][]any
}

func newTable(columns ...string) *table { return &table{columns: columns} }

// add appends a row. A cell is a figure, which a bar can hold, or any other value, which is only printed.
func (t *table) add(cells ...any) { t.rows = append(t.rows, cells) }

func (t *table) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "| %s |\n|%s\n", strings.Join(t.columns, " | "), strings.Repeat("---|", len(t.columns)))
	for _, row := range t.rows {
		for _, cell := range row {
			fmt.Fprintf(&text, "| %v ", cell)
		}
		text.WriteString("|\n")
	}
	return text.String()
}

// A figure is a number, and how many decimals of it are shown.
type figure struct {
	value    float64
	decimals int
}

func whole[N ~int | ~int64 | ~uint64 | ~float64](n N) figure { return figure{float64(n), 0} }
func tenths(value float64) figure                            { return figure{value, 1} }
func hundredths(value float64) figure                        { return figure{value, 2} }
func thousandths(value float64) figure                       { return figure{value, 3} }

func (f figure) String() string {
	return message.NewPrinter(language.English).Sprintf("%."+strconv.Itoa(f.decimals)+"f", f.value)
}

// A bar is a limit on the figures of a column.
type bar struct {
	column    string
	low, high float64
}

func parseBar(text string) (bar, error) {
	parts := regexp.MustCompile(`^(.+?) *([<>]=) *(.+)$`).FindStringSubmatch(text)
	if parts == nil {
		return bar{}, errors.New("a bar is COLUMN<=NUMBER or COLUMN>=NUMBER")
	}
	limit, err := strconv.ParseFloat(parts[3], 64)
	if parts[2] == "<=" {
		return bar{parts[1], math.Inf(-1), limit}, err
	}
	return bar{parts[1], limit, math.Inf(1)}, err
}

// check reports the figures that are out of bounds. A bar that meets no figure fails too.
func (b bar) check(tables []*table) error {
	var failures []error
	held := 0
	for _, t := range tables {
		column := slices.Index(t.columns, b.column)
		if column < 0 {
			continue
		}
		for _, row := range t.rows {
			f, ok := row[column].(figure)
			if !ok {
				continue
			}
			held++
			if isWithin := b.low <= f.value && f.value <= b.high; !isWithin {
				failures = append(failures, fmt.Errorf("%v: %s is %.4g, which misses the bar", row[0], b.column, f.value))
			}
		}
	}
	if held == 0 {
		return fmt.Errorf("no table has figures in a column %q", b.column)
	}
	return errors.Join(failures...)
}

// updatePage replaces what stands between the lines <!-- bench NAME --> and <!-- end --> with a table.
func updatePage(path, name string, t *table) error {
	page, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	const markerPrefix, end = "<!-- bench ", "<!-- end -->\n"
	start := markerPrefix + name + " -->\n"
	before, rest, _ := strings.Cut(string(page), start)
	old, after, ok := strings.Cut(rest, end)
	if !ok || strings.Contains(old, markerPrefix) {
		return fmt.Errorf("%s lacks the lines %q and %q", path, start, end)
	}
	return os.WriteFile(path, []byte(before+start+"\n"+t.String()+"\n"+end+after), 0o666)
}
