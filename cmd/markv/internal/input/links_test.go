//go:build unix

package input

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
)

// linkedFolders makes n folders with a file each, and a link from one to another wherever linked says so.
func linkedFolders(t *testing.T, n int, linked func(from, to int) bool) string {
	root := t.TempDir()
	for from := range n {
		folder := fmt.Sprintf("%s/%d", root, from)
		err := errors.Join(os.Mkdir(folder, 0o777), os.WriteFile(folder+"/file", nil, 0o666))
		for to := range n {
			if linked(from, to) {
				err = errors.Join(err, os.Symlink(fmt.Sprintf("../%d", to), fmt.Sprintf("%s/link%d", folder, to)))
			}
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return root
}

func TestFoldersThatAllLinkToEachOtherEndInOneError(t *testing.T) {
	t.Parallel()
	for _, n := range []int{8, 12, 45} {
		var failures []error
		found := 0
		for _, err := range (Search{}).Find([]string{linkedFolders(t, n, func(_, _ int) bool { return true })}) {
			if err != nil {
				failures = append(failures, err)
			}
			found++
			if found > n*maxNestedVisits {
				t.Fatalf("the walk of %d folders goes on", n)
			}
		}
		if len(failures) != 1 || !strings.Contains(failures[0].Error(), "links") {
			t.Errorf("%d folders: %v", n, failures)
		}
	}
}

func TestManyLinksToOneFolderKeepAllTheirNames(t *testing.T) {
	t.Parallel()
	const n = 2 * maxNestedVisits
	found := 0
	for _, err := range (Search{}).Find([]string{linkedFolders(t, n, func(_, to int) bool { return to == 0 })}) {
		if err != nil {
			t.Fatal(err)
		}
		found++
	}
	if want := 2*n - 1; found != want {
		t.Errorf("found %d files, want %d", found, want)
	}
}
