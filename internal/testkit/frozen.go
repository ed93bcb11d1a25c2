package testkit

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// A Shelf is a folder of frozen streams and packs that need the same model.
type Shelf struct {
	Folder string // under testdata/compat
	Model  string // the model's file, from the repository's root
	// Builtin says that a Go reader has to find the model by its id, with none offered.
	Builtin bool
	// Dictionaries says that entries have zstd dictionaries, for which C needs libzstd.
	Dictionaries bool
}

// Shelves lists every one, as testdata/compat/README.md does.
var Shelves = []Shelf{
	{Folder: "v1/builtin", Model: "model/builtin-1.mvm", Builtin: true},
	{Folder: "v1/trained", Model: "testdata/compat/v1/trained.mvm"},
	{Folder: "v2/builtin", Model: "model/builtin-1.mvm", Builtin: true},
	{Folder: "v2/builtin-quick", Model: "model/builtin-quick-1.mvm", Builtin: true},
	{Folder: "v2/trained", Model: "testdata/compat/v2/trained.mvm"},
	{Folder: "v2/trained-quick", Model: "testdata/compat/v2/trained-quick.mvm"},
	{Folder: "v2/flat", Model: "testdata/compat/v2/flat.mvm"},
	{Folder: "v2/dictionaries", Model: "model/builtin-1.mvm", Builtin: true, Dictionaries: true},
}

// A Frozen is one file of a shelf.
type Frozen struct {
	Name   string   // with its shelf's, as decoded.sha256 has it
	Stream []byte   // nil for a pack
	Stack  [][]byte // a pack after all those below it, the lowest first
}

// A Thaw collects what a decoder makes of a shelf, to compare it with the frozen checksums.
type Thaw struct {
	t       testing.TB
	shelf   Shelf
	version string // the folder above the shelf
	prefix  string // what the names of the shelf's files start with
	sums    map[string]string
}

// NewThaw starts on a shelf.
func NewThaw(t testing.TB, shelf Shelf) *Thaw {
	version, name, _ := strings.Cut(shelf.Folder, "/")
	return &Thaw{t, shelf, filepath.Join(Root(), "testdata", "compat", version), name + "/", map[string]string{}}
}

// Model returns the file of the shelf's model.
func (th *Thaw) Model() []byte { return th.read(Root(), th.shelf.Model) }

// Files returns the shelf's streams and packs.
func (th *Thaw) Files() (files []Frozen) {
	th.t.Helper()
	entries, err := os.ReadDir(filepath.Join(th.version, th.prefix))
	if err != nil {
		th.t.Fatal(err)
	}
	for _, entry := range entries {
		file := Frozen{Name: th.prefix + entry.Name()}
		if stem, isPack := strings.CutSuffix(file.Name, ".mvp"); isPack {
			file.Stack = th.stack(stem)
		} else {
			file.Stream = th.read(th.version, file.Name)
		}
		files = append(files, file)
	}
	return files
}

// stack goes by the names of the files: A+B.mvp is an overlay on A.mvp.
func (th *Thaw) stack(stem string) (packs [][]byte) {
	if plus := strings.LastIndex(stem, "+"); plus >= 0 {
		packs = th.stack(stem[:plus])
	}
	return append(packs, th.read(th.version, stem+".mvp"))
}

func (th *Thaw) read(folder, name string) []byte {
	th.t.Helper()
	data, err := os.ReadFile(filepath.Join(folder, name))
	if err != nil {
		th.t.Fatal(err)
	}
	return data
}

// Decoded notes the bytes of a stream, or of an entry named PACK/ENTRY.
func (th *Thaw) Decoded(name string, data []byte) {
	th.sums[name] = fmt.Sprintf("%x", sha256.Sum256(data))
}

// Attribute notes an attribute of an entry.
func (th *Thaw) Attribute(name string, index int, key string, value []byte) {
	th.Decoded(fmt.Sprintf("%s attribute %d %q", name, index, key), value)
}

// Check fails the test unless exactly the frozen bytes of the shelf have been noted.
func (th *Thaw) Check() {
	th.t.Helper()
	want := map[string]string{}
	for line := range strings.Lines(string(th.read(th.version, "decoded.sha256"))) {
		sum, name, _ := strings.Cut(strings.TrimRight(line, "\r\n"), "  ")
		folder, _, _ := strings.Cut(name, "/")
		folder = path.Join(path.Dir(th.shelf.Folder), folder)
		if folder == th.shelf.Folder {
			want[name] = sum
		} else if !slices.ContainsFunc(Shelves, func(s Shelf) bool { return s.Folder == folder }) {
			th.t.Fatalf("%s is frozen, but is not among the Shelves, so no test reads it", folder)
		}
	}
	if len(want) == 0 {
		th.t.Errorf("decoded.sha256 has nothing of %s", th.shelf.Folder)
	}
	if diff := cmp.Diff(want, th.sums); diff != "" {
		th.t.Errorf("frozen files no longer decode to their bytes (-want +got):\n%s", diff)
	}
}
