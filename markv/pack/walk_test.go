package pack_test

import (
	"bytes"
	"io"
	"testing"

	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/markv/pack"
)

// A readCounter counts the reads at each offset.
type readCounter struct {
	io.ReaderAt
	reads map[int64]int
}

func (c readCounter) ReadAt(p []byte, at int64) (int, error) {
	c.reads[at]++
	return c.ReaderAt.ReadAt(p, at)
}

func TestWalkDecodesEachEntryOnceWithNoCache(t *testing.T) {
	t.Parallel()
	inputs := variantInputs(t, 24)
	for _, original := range inputs {
		inputs = append(inputs, original)
		inputs[len(inputs)-1].Name = "twins/" + original.Name
	}
	file := write(t, inputs)
	source := readCounter{bytes.NewReader(file), map[int64]int{}}
	r := assert.Must(pack.NewReader(source, int64(len(file)), pack.WithCacheSize(0)))
	based := 0
	assert.NoError(t, r.Walk(func(e pack.Entry, _ []byte, err error) error {
		if e.Method == pack.MethodOnEntry {
			based++
		}
		return err
	}))
	if based < 12 {
		t.Fatalf("only %d entries have a base", based)
	}
	for at, n := range source.reads {
		if n > 1 {
			t.Errorf("offset %d was read %d times", at, n)
		}
	}
	wantContents(t, r, inputs)
}
