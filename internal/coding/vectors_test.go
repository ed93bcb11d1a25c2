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

func TestStreamAndBodyVectors(t *testing.T) {
	t.Parallel()
	checkStreams(t, vectors.Model(), slices.Concat(vectors.Streams(), vectors.Bodies(), vectors.Numberings()))
}

func TestQuickBodyVectors(t *testing.T) {
	t.Parallel()
	checkStreams(t, vectors.QuickModel(), vectors.QuickBodies())
}

// One decoder reads them all, so a refusal must also leave it fit for the next stream.
func checkStreams(t *testing.T, modelFile []byte, streams []vectors.Vector) {
	decoder := markv.NewDecoder(markv.WithModel(assert.Must(model.Load(modelFile))))
	for _, v := range streams {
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
