package output

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"
)

// writeSet writes a/b/one, and then two with the given content.
func writeSet(dir string, two io.Reader) error {
	return SetFolder{dir, new(Files)}.Write([]string{"a/b/one", "two"}, func(yield func(SetFile, error) bool) {
		_ = yield(SetFile{"a/b/one", strings.NewReader("1")}, nil) && yield(SetFile{"two", two}, nil)
	})
}

func TestAFailureLeavesNothing(t *testing.T) {
	t.Parallel()
	root, broken := t.TempDir(), errors.New("broken")
	if err := writeSet(filepath.Join(root, "new", "out"), iotest.ErrReader(broken)); !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
	if left, err := os.ReadDir(root); len(left) > 0 || err != nil {
		t.Errorf("left %v, %v", left, err)
	}
}

func TestAnExistingFileStopsTheWholeSet(t *testing.T) {
	t.Parallel()
	root := t.TempDir()
	if err := errors.Join(writeSet(root, strings.NewReader("old")), os.RemoveAll(filepath.Join(root, "a"))); err != nil {
		t.Fatal(err)
	}
	if err := writeSet(root, strings.NewReader("new")); !errors.Is(err, ErrExists) {
		t.Errorf("got %v", err)
	}
	left, _ := os.ReadDir(root)
	if data, _ := os.ReadFile(filepath.Join(root, "two")); string(data) != "old" || len(left) != 1 {
		t.Errorf("left %v, with %q", left, data)
	}
}

func TestNamesStayInside(t *testing.T) {
	t.Parallel()
	if err := (SetFolder{t.TempDir(), new(Files)}).Write([]string{"../x"}, nil); err == nil {
		t.Error("took a name outside the folder")
	}
}
