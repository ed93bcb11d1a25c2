package main

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/assert"
)

// These tests run the command, and hold its sizes to the tables of docs/benchmarks.md, to the byte.
// A change that moves a size has to change the document too.

// streamColumns has the flags behind each column that gives the size of all of a set's streams.
var streamColumns = map[string][]string{
	"markv encode":         nil,
	"--level fast":         {"--level", "fast"},
	"--level best":         {"--level", "best"},
	"--format 2":           {"--format", "2"},
	"--quick":              {"--quick"},
	"--quick --level fast": {"--quick", "--level", "fast"},
	"--renumber":           {"--renumber"},
	"--strip --renumber":   {"--strip", "--renumber"},
}

func TestPublishedSizesOfTheSamples(t *testing.T) {
	t.Parallel()
	const set = "testdata/shaders"
	checkPublishedSizes(t, set, filepath.Join(testkit.Root(), set))
}

func TestPublishedSizesOfTheCorpus(t *testing.T) {
	t.Parallel()
	testkit.Slow(t, "codes the test corpus eleven times")
	corpus := testkit.Corpus(t, "test")
	sets, err := os.ReadDir(corpus)
	assert.NoError(t, err)
	if len(sets) == 0 {
		t.Fatalf("no sets in %s", corpus)
	}
	for _, set := range sets {
		t.Run(set.Name(), func(t *testing.T) {
			t.Parallel()
			checkPublishedSizes(t, set.Name(), filepath.Join(corpus, set.Name()))
		})
	}
}

func checkPublishedSizes(t *testing.T, set, folder string) {
	published := publishedCells(t, set)
	check := func(column string, got int64) {
		t.Helper()
		if want := strings.ReplaceAll(published[column], ",", ""); want != strconv.FormatInt(got, 10) {
			t.Errorf("%s: measured %d, and docs/benchmarks.md has %q", column, got, published[column])
		}
	}
	for column, flags := range streamColumns {
		var result struct{ Total tally }
		printed := runMarkv(t, slices.Concat([]string{"test", "--json", folder}, flags)...)
		assert.NoError(t, json.Unmarshal(printed, &result))
		check(column, result.Total.Coded)
		if flags == nil {
			check("Modules", int64(result.Total.Modules))
			check("SPIR-V", result.Total.Bytes)
		}
	}
	check("markv pack", int64(len(runMarkv(t, "pack", "-o", "-", folder))))
	check("pack --format 2", int64(len(runMarkv(t, "pack", "--format", "2", "-o", "-", folder))))
	check("pack --quick", int64(len(runMarkv(t, "pack", "--quick", "-o", "-", folder))))
}

// publishedCells returns a set's cells in all the tables of docs/benchmarks.md, by the headings of their columns.
func publishedCells(t *testing.T, set string) map[string]string {
	document, err := os.ReadFile(filepath.Join(testkit.Root(), "docs", "benchmarks.md"))
	assert.NoError(t, err)
	published := map[string]string{}
	var headings []string
	for line := range strings.Lines(string(document)) {
		cells := strings.Split(strings.Trim(line, "|\r\n"), "|")
		for i, cell := range cells {
			cells[i] = strings.Trim(cell, " `")
		}
		switch {
		case !strings.HasPrefix(line, "|"):
			headings = nil
		case headings == nil:
			headings = cells
		case cells[0] == set:
			for i := range min(len(cells), len(headings)) {
				published[headings[i]] = cells[i]
			}
		}
	}
	return published
}

// runMarkv runs the command, which TestMain has put on PATH, and returns what it prints.
func runMarkv(t *testing.T, args ...string) []byte {
	t.Helper()
	var stderr bytes.Buffer
	command := exec.Command("markv", args...)
	command.Stderr = &stderr
	printed, err := command.Output()
	if err != nil {
		t.Fatalf("markv %q: %v\n%s", args, err, &stderr)
	}
	return printed
}
