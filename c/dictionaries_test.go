package c_test

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/internal/testkit/vectors"
	"github.com/markv/markv/markv/pack/packer"
	"github.com/markv/markv/model"
)

// readerWithZstd returns a function that reads all entries of a stack, end to end, with libmarkv and libzstd.
func readerWithZstd(t *testing.T) func(packs ...[]byte) (data []byte, complaint string) {
	testkit.Installed(t, "/usr/include/zstd.h")
	program := build{"cc", "-std=c99", "-DMARKV_NO_ENCODER", "-Wl,--no-as-needed", "-lzstd"}.compile(t, "test/dictionaries.c")
	return func(packs ...[]byte) (data []byte, complaint string) {
		command := exec.Command(program)
		for i, file := range packs {
			path := filepath.Join(t.TempDir(), fmt.Sprint(i))
			must(t, os.WriteFile(path, file, 0o666))
			command.Args = append(command.Args, path)
		}
		var stderr strings.Builder
		command.Stderr = &stderr
		data, err := command.Output()
		if err != nil {
			return nil, fmt.Sprint(stderr.String(), err)
		}
		return data, ""
	}
}

// With libzstd, libmarkv reads what Go's encoder makes with a dictionary, and refuses what Go's reader does.
func TestDictionaries(t *testing.T) {
	t.Parallel()
	read := readerWithZstd(t)
	// Without libzstd, both the header and a context know such an entry for what it is.
	header, contexts := startDriver(t, optimised, model.Builtin()), startReader(t, model.Builtin())
	wantFiles := func(files []testkit.Module, packs ...[]byte) {
		var want []byte
		for _, file := range files {
			want = append(want, file.Data...)
		}
		if got, complaint := read(packs...); !bytes.Equal(got, want) {
			t.Errorf("%d packs came back wrong: %s", len(packs), complaint)
		}
		assert.Equal(t, firstDifference(likeGo(contexts.stack(packs)...), contents(packs, model.Builtin())), "")
		got := header.stack(packs)
		assert.Equal(t, slices.Contains(got, needsDictionary), true)
		assert.Equal(t, firstDifference(likeGo(got...), readStack(packs, model.Builtin())), "")
	}
	for _, size := range []int{2 << 10, 600 << 10} {
		images := testkit.LikeImages(8, size)
		wantFiles(images, packOf(t, images, packer.WithFormat(2)))
		old := packOf(t, images[:3])
		wantFiles(images, old, packOf(t, images, packer.WithOver(assert.Must(openStack([][]byte{old}, model.Builtin())))))
	}
	for _, v := range vectors.PacksToDecompress() {
		if _, complaint := read(v.File); v.Err == nil && complaint != "" || v.Err != nil && !strings.Contains(complaint, statusMessages[v.Err]) {
			t.Errorf("%s: got %q, want %v", v.Name, complaint, v.Err)
		}
	}
}
