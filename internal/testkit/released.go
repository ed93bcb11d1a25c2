package testkit

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// KeepsReleased fails the test for each line of testdata/compat/names/KIND-*.txt that is not among today's.
// Those files list what each release offered to programs.
//
// If MARKV_RELEASE is set, it first writes today's lines as the list of the release of that number.
func KeepsReleased(t testing.TB, kind string, today []string) {
	t.Helper()
	folder := filepath.Join(Root(), "testdata", "compat", "names")
	slices.Sort(today)
	if release := os.Getenv("MARKV_RELEASE"); release != "" {
		text := strings.Join(today, "\n") + "\n"
		if err := os.WriteFile(filepath.Join(folder, kind+"-"+release+".txt"), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}

	lists, err := fs.Glob(os.DirFS(folder), kind+"-*.txt")
	if err != nil || len(lists) == 0 {
		t.Fatalf("%s has no list of %s: %v", folder, kind, err)
	}
	for _, list := range lists {
		text, err := os.ReadFile(filepath.Join(folder, list))
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(text)) {
			if line = strings.TrimRight(line, "\r\n"); !slices.Contains(today, line) {
				t.Errorf("%s has this, which is gone or has changed: %s", list, line)
			}
		}
	}
}
