package main

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/packfile"
	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/markv/pack"
)

// withTooNewRow changes one bit in the index of a small pack, so that an entry's form is not known.
func withTooNewRow(t *testing.T, file []byte, name string) []byte {
	header := assert.Must(packfile.ParseHeader(file))
	start := int(header.IndexAt())
	end := int(header.DataAt()) - format.ChecksumSize
	for bit := 8 * start; bit < 8*end; bit++ {
		forged := bytes.Clone(file)
		forged[bit/8] ^= 1 << (bit % 8)
		copy(forged[start:], format.Seal(bytes.Clone(forged[start:end]), 0))
		r := assert.Must(pack.NewReader(bytes.NewReader(forged), int64(len(forged))))
		sound := true
		for _, err := range r.Entries() {
			sound = sound && err == nil
		}
		if _, err := r.ReadFile(name); sound && errors.Is(err, pack.ErrTooNew) {
			return forged
		}
	}
	t.Fatalf("no bit makes %s too new", name)
	return nil
}

func TestARowThatIsTooNewLosesOnlyItsDependants(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	for name, sample := range map[string]string{"a.spv": "sprite.vert.spv", "a2.spv": "sprite.vert.spv", "b.spv": "text.frag.spv"} {
		module := assert.Must(os.ReadFile(filepath.Join(testkit.Root(), "testdata", "shaders", "glsl", sample)))
		assert.NoError(t, os.WriteFile(filepath.Join(folder, name), module, 0o600))
	}
	file := runMarkv(t, "pack", "--format", "2", "--max-depth", "0", "-o", "-", folder)
	assert.NoError(t, os.WriteFile(filepath.Join(folder, "new.mvp"), withTooNewRow(t, file, "a.spv"), 0o600))

	for _, run := range []struct {
		args, says string
		fails      bool
	}{
		{"list new.mvp", "too-new", false},
		{"list --json new.mvp", `"method": "too-new"`, false},
		{"get -o got.spv new.mvp b.spv", "", false},
		{"get -o lost.spv new.mvp a.spv", "a.spv: entry format is too new", true},
		{"get -o lost.spv new.mvp a2.spv", "too new", true},
		{"verify new.mvp", "2 of 3 entries cannot be read", true},
		{"unpack -o out new.mvp", "restored 1 of 3 entries", true},
	} {
		command := exec.Command("markv", strings.Fields(run.args)...)
		command.Dir = folder
		printed, err := command.CombinedOutput()
		if (err != nil) != run.fails || !strings.Contains(string(printed), run.says) {
			t.Errorf("markv %s: %v\n%s", run.args, err, printed)
		}
	}
}
