// Package internal_test holds the repository to the layout that docs/architecture.md describes.
package internal_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/assert"
)

const modulePath = "github.com/markv/markv/"

// layers lists the top-level folders that have Go code, from the bottom up.
// Code may import from its own folder and from those before it.
var layers = []string{"huffman", "mtf", "internal", "spirv", "model", "markv", "offload", "c", "cmd", "examples", "tools"}

func layerOf(name string) int {
	top, _, _ := strings.Cut(name, "/")
	return slices.Index(layers, top)
}

// The test reads the files itself, so that it sees those of every platform and of the module in tools/.
func TestImportsRunOneWay(t *testing.T) {
	t.Parallel()
	repository := os.DirFS(testkit.Root())
	checked := 0
	for _, name := range sourceFiles(t, repository) {
		if layerOf(name) < 0 {
			t.Errorf("%s is in a folder that has no place among the layers", name)
			continue
		}
		for _, imported := range ownImports(t, repository, name) {
			checked++
			if layerOf(imported) > layerOf(name) {
				t.Errorf("%s imports %s, which stands above it", name, imported)
			}
		}
	}
	if checked == 0 {
		t.Errorf("found no import of %s", modulePath)
	}
}

func TestInternalHasFewFolders(t *testing.T) {
	t.Parallel()
	const mostFolders = 9
	entries, err := os.ReadDir(".")
	assert.NoError(t, err)
	folders := slices.DeleteFunc(entries, func(entry fs.DirEntry) bool { return !entry.IsDir() })
	if len(folders) > mostFolders {
		t.Errorf("internal/ has %d folders, and may have %d: %v", len(folders), mostFolders, folders)
	}
}

// sourceFiles returns the Go files of the repository, but for tests, their data and the test kit.
func sourceFiles(t *testing.T, repository fs.FS) (names []string) {
	assert.NoError(t, fs.WalkDir(repository, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		hidden := strings.HasPrefix(entry.Name(), ".")
		if entry.IsDir() && (hidden || entry.Name() == "testdata" || name == "internal/testkit") {
			return fs.SkipDir
		}
		if path.Ext(name) == ".go" && !strings.HasSuffix(name, "_test.go") {
			names = append(names, name)
		}
		return nil
	}))
	return names
}

// ownImports returns the folders of this repository that a file imports.
func ownImports(t *testing.T, repository fs.FS, name string) (folders []string) {
	source, err := fs.ReadFile(repository, name)
	assert.NoError(t, err)
	file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly)
	assert.NoError(t, err)
	for _, spec := range file.Imports {
		folder, own := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), modulePath)
		if own {
			folders = append(folders, folder)
		}
	}
	return folders
}
