package coding_test

import (
	"bytes"
	"slices"
	"testing"

	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/internal/testkit/vectors"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/model"
)

func TestModelVectors(t *testing.T) {
	t.Parallel()
	for _, v := range vectors.Models() {
		_, err := coding.Load(v.File)
		v.Check(t, err)
	}
}

// One decoder reads them all, so a refusal must also leave it fit for the next stream.
func TestStreamAndBodyVectors(t *testing.T) {
	t.Parallel()
	decoder := markv.NewDecoder(markv.WithModel(assert.Must(model.Load(vectors.Model()))))
	for _, v := range slices.Concat(vectors.Streams(), vectors.Bodies(), vectors.Numberings()) {
		module, err := decoder.Decode(nil, v.File)
		v.Check(t, err)
		if !bytes.HasSuffix(module, v.Ending) {
			t.Errorf("%s: the module is %x, and should end with %x", v.Name, module, v.Ending)
		}
		if err != nil && len(module) != 0 {
			t.Errorf("%s: a refusal gave %d bytes", v.Name, len(module))
		}
	}
}
