package modelinfo

import (
	"slices"
	"testing"

	"github.com/markv/markv/model"
)

// A new built-in model fails this until its id and the digests from `make model` are put here.
func TestDigestsSpeakForTheBuiltinModels(t *testing.T) {
	t.Parallel()
	for _, m := range []*model.Model{model.Builtin(), model.BuiltinQuick()} {
		if OrBuiltin(nil, m) == nil {
			t.Errorf("the corpus of model %08x is unknown", m.ID())
		}
	}
	digests := builtinDigests()
	malformed := func(digest string) bool { return len(digest) != digestLength }
	if len(digests) == 0 || !slices.IsSorted(digests) || slices.ContainsFunc(digests, malformed) {
		t.Errorf("the %d digests are not sorted lines of %d digits", len(digests), digestLength)
	}
}
