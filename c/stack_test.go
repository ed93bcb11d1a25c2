package c_test

import (
	"encoding/binary"
	"errors"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/internal/testkit/stacks"
	"github.com/markv/markv/internal/testkit/vectors"
	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/model"
)

// joined returns a stack as test/exercise.h takes it: each pack after its size, the lowest first.
func joined(files ...[]byte) (stack []byte) {
	for _, file := range files {
		stack = append(binary.LittleEndian.AppendUint32(stack, uint32(len(file))), file...)
	}
	return stack
}

func (d *driver) stack(files [][]byte) []report {
	return slices.DeleteFunc(d.ask('o', joined(files...)), func(r report) bool { return r.label == labelLoaded })
}

func (d *driver) find(name string, files ...[]byte) []report {
	return d.ask('f', slices.Concat([]byte(name), []byte{0}, joined(files...)))
}

func openStack(files [][]byte, m *model.Model) (*pack.Reader, error) {
	return stacks.Open(files, pack.WithModel(m), pack.WithMaxSize(largestOutput))
}

// refusal returns what C reports for an error of Go's.
func refusal(err error) report {
	if errors.Is(err, fs.ErrNotExist) {
		return noEntry
	}
	for class, message := range statusMessages {
		if errors.Is(err, class) {
			return report{labelFailed, message}
		}
	}
	return report{labelFailed, err.Error()}
}

// namesAndData writes reports as vectors.Stack.Want does.
func namesAndData(reports []report) string {
	var text strings.Builder
	for _, r := range reports {
		switch r.label {
		case labelName:
			text.WriteString(" " + r.data + "=")
		case labelData:
			text.WriteString(r.data)
		}
	}
	return strings.TrimPrefix(text.String(), " ")
}

func TestStackVectors(t *testing.T) {
	t.Parallel()
	m := assert.Must(model.Load(vectors.Model()))
	d := startDriver(t, sanitized, m)
	for _, v := range vectors.Stacks() {
		var got []report
		if v.Find != "" {
			got = []report{{labelName, v.Find}, d.find(v.Find, v.Files()...)[0]}
		} else {
			got = d.stack(v.Files())
			if difference := firstDifference(likeGo(got...), readStack(v.Files(), m)); difference != "" {
				t.Errorf("%s: %s", v.Name, difference)
			}
		}
		wantStatus(t, v.Name, v.Err, got...)
		if v.Want != "" && namesAndData(got) != v.Want {
			t.Errorf("%s: got %q, want %q", v.Name, namesAndData(got), v.Want)
		}
	}
}
