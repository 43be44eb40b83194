package main

import (
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
)

func sampleTable() *table {
	t := newTable("Target", "Size", "Bytes")
	t.add("sm_90", hundredths(1.004), whole(20988))
	t.add("cypress", hundredths(0.5), "not judged")
	return t
}

const sampleText = "| Target | Size | Bytes |\n|---|---|---|\n| sm_90 | 1.00 | 20,988 |\n| cypress | 0.50 | not judged |\n"

func TestBars(t *testing.T) {
	undefined := newTable("Target", "Gain")
	undefined.add("gfx942", tenths(math.NaN()))
	for text, want := range map[string]string{
		"Size<=1.01":     "",
		"Size <= 1":      "sm_90: Size is 1.004",
		"Size>=0.6":      "cypress: Size is 0.5",
		"Bytes>=20988":   "",
		"Gain>=0":        "gfx942: Gain is NaN",
		"Registers<=1":   "no table has figures",
		"Target<=1":      "no table has figures",
		"Size=1":         "a bar is",
		"Size<=too much": "invalid syntax",
	} {
		limit, err := parseBar(text)
		if err == nil {
			err = limit.check([]*table{sampleTable(), undefined})
		}
		wantError(t, err, want)
	}
}

func TestUpdateChangesOnlyItsRegion(t *testing.T) {
	const before, after = "<!-- bench open -->\ntext\n<!-- bench size -->\n", "<!-- end -->\n<!-- bench other -->\nkept\n<!-- end -->\n"
	path := filepath.Join(t.TempDir(), "page.md")
	check(t, os.WriteFile(path, []byte(before+"old\n"+after), 0o666))
	check(t, updatePage(path, "size", sampleTable()))
	wantError(t, updatePage(path, "absent", sampleTable()), "lacks")
	wantError(t, updatePage(path, "open", sampleTable()), "lacks")
	if got, _ := os.ReadFile(path); string(got) != before+"\n"+sampleText+"\n"+after {
		t.Errorf("got\n%s", got)
	}
}

func TestPageHasEveryTable(t *testing.T) {
	page, err := os.ReadFile("../../../docs/performance.md")
	check(t, err)
	var got, want []string
	for _, marker := range regexp.MustCompile(`<!-- bench (\S+) -->`).FindAllSubmatch(page, -1) {
		got = append(got, string(marker[1]))
	}
	for _, s := range figures {
		want = append(want, s.name)
	}
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		t.Errorf("the page has markers for %v, want %v", got, want)
	}
}
