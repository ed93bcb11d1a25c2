package testkit

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// A Thaw collects what a decoder makes of a folder of testdata/compat, to compare it with the frozen checksums.
type Thaw struct {
	t      testing.TB
	folder string
	sums   map[string]string
}

// NewThaw starts on the files of a format version, such as "v1".
func NewThaw(t testing.TB, version string) *Thaw {
	return &Thaw{t, filepath.Join(Root(), "testdata", "compat", version), map[string]string{}}
}

// Read returns one of the files.
func (th *Thaw) Read(name string) []byte {
	th.t.Helper()
	data, err := os.ReadFile(filepath.Join(th.folder, name))
	if err != nil {
		th.t.Fatal(err)
	}
	return data
}

// Files returns the streams and packs of a subfolder.
func (th *Thaw) Files(subfolder string) (files []Module) {
	th.t.Helper()
	entries, err := os.ReadDir(filepath.Join(th.folder, subfolder))
	if err != nil {
		th.t.Fatal(err)
	}
	for _, entry := range entries {
		name := subfolder + "/" + entry.Name()
		files = append(files, Module{name, th.Read(name)})
	}
	return files
}

// Decoded notes the bytes of a stream, or of an entry named PACK/ENTRY.
func (th *Thaw) Decoded(name string, data []byte) {
	th.sums[name] = fmt.Sprintf("%x", sha256.Sum256(data))
}

// Attribute notes an attribute of an entry.
func (th *Thaw) Attribute(name string, index int, key string, value []byte) {
	th.Decoded(fmt.Sprintf("%s attribute %d %q", name, index, key), value)
}

// Check fails the test unless exactly the frozen bytes have been noted.
func (th *Thaw) Check() {
	th.t.Helper()
	want := map[string]string{}
	for line := range strings.Lines(string(th.Read("decoded.sha256"))) {
		sum, name, _ := strings.Cut(strings.TrimRight(line, "\r\n"), "  ")
		want[name] = sum
	}
	if diff := cmp.Diff(want, th.sums); diff != "" {
		th.t.Errorf("frozen files no longer decode to their bytes (-want +got):\n%s", diff)
	}
}
