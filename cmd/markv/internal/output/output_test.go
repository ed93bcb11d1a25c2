package output

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func wantFiles(t *testing.T, folder string, want map[string]string) {
	t.Helper()
	entries, err := os.ReadDir(folder)
	must(t, err)
	got := map[string]string{}
	for _, entry := range entries {
		data, err := os.ReadFile(filepath.Join(folder, entry.Name()))
		must(t, err)
		got[entry.Name()] = string(data)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestAFailedStreamKeepsTheOldFile(t *testing.T) {
	t.Parallel()
	folder, broken := t.TempDir(), errors.New("broken")
	must(t, os.WriteFile(filepath.Join(folder, "x"), []byte("old"), 0o666))
	err := (&Files{Overwrite: true}).Stream(filepath.Join(folder, "x"), Binary, func(w io.Writer) error {
		_, err := w.Write(make([]byte, 1<<20))
		return errors.Join(err, broken)
	})
	if !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
	wantFiles(t, folder, map[string]string{"x": "old"})
}

func TestAFileThatAppearsMeanwhileIsKept(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	path := filepath.Join(folder, "x")
	err := new(Files).Stream(path, Binary, func(io.Writer) error { return os.WriteFile(path, []byte("theirs"), 0o666) })
	if !errors.Is(err, ErrExists) {
		t.Errorf("got %v", err)
	}
	wantFiles(t, folder, map[string]string{"x": "theirs"})
}

func TestAnOutputIsNotOverwrittenByTheNext(t *testing.T) {
	t.Parallel()
	folder, files := t.TempDir(), Files{Overwrite: true}
	must(t, files.Write(filepath.Join(folder, "x"), Binary, []byte("first")))
	if err := files.Write(folder+"/./x", Binary, []byte("second")); !errors.Is(err, ErrTwice) {
		t.Errorf("got %v", err)
	}
	wantFiles(t, folder, map[string]string{"x": "first"})
}

func TestTheLongestNameInANewFolder(t *testing.T) {
	t.Parallel()
	folder, name := filepath.Join(t.TempDir(), "a", "b"), strings.Repeat("n", 255)
	must(t, new(Files).Write(filepath.Join(folder, name), Binary, []byte("data")))
	wantFiles(t, folder, map[string]string{name: "data"})
}
