package fileset

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/markv/markv/cmd/markv/internal/output"
)

// writeSet writes a/b/one, and then two with the given content.
func writeSet(dir string, two io.Reader) error {
	return Folder{dir, new(output.Files)}.Write([]string{"a/b/one", "two"}, func(yield func(File, error) bool) {
		_ = yield(File{"a/b/one", strings.NewReader("1")}, nil) && yield(File{"two", two}, nil)
	})
}

func TestAFailureLeavesNothing(t *testing.T) {
	root, broken := t.TempDir(), errors.New("broken")
	if err := writeSet(filepath.Join(root, "new", "out"), iotest.ErrReader(broken)); !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
	if left, err := os.ReadDir(root); len(left) > 0 || err != nil {
		t.Errorf("left %v, %v", left, err)
	}
}

func TestAnExistingFileStopsTheWholeSet(t *testing.T) {
	root := t.TempDir()
	if err := errors.Join(writeSet(root, strings.NewReader("old")), os.RemoveAll(filepath.Join(root, "a"))); err != nil {
		t.Fatal(err)
	}
	if err := writeSet(root, strings.NewReader("new")); !errors.Is(err, output.ErrExists) {
		t.Errorf("got %v", err)
	}
	left, _ := os.ReadDir(root)
	if data, _ := os.ReadFile(filepath.Join(root, "two")); string(data) != "old" || len(left) != 1 {
		t.Errorf("left %v, with %q", left, data)
	}
}

func TestNamesStayInside(t *testing.T) {
	if err := (Folder{t.TempDir(), new(output.Files)}).Write([]string{"../x"}, nil); err == nil {
		t.Error("took a name outside the folder")
	}
}
