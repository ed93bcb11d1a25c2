package trace_test

import (
	"bytes"
	"path/filepath"
	"testing"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/trace"
)

func TestBitsAddUpInFormat2(t *testing.T) {
	t.Parallel()
	tracer := trace.New(nil)
	for _, m := range testkit.Modules(t, filepath.Join("..", "testdata", "remapped")) {
		encoded := assert.Must(tracer.Encode(m.Data, markv.LevelDefault, markv.WithFormat(2)))
		checkSum(t, m.Name, encoded)
		decoded := assert.Must(tracer.Stream(encoded.Stream))
		checkSum(t, m.Name, decoded)
		if !decoded.Reproduced() || !bytes.Equal(decoded.Module, m.Data) {
			t.Errorf("%s: its stream is not traced as the encoder's own", m.Name)
		}
	}
}
