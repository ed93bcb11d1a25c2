package modelinfo

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/model"
)

// builtinDigestFile has a line for each module that the built-in models were trained on: the start of its
// SHA-256, in hex. `make model` writes it. It is here, and not beside the models, so that only the command carries it.
//
//go:embed builtin.digests
var builtinDigestFile string

// digestLength is the hex digits in a line of builtinDigestFile. With 64 bits, no module matches by chance.
const digestLength = 16

// builtinIDs are the models that builtinDigestFile speaks for.
var builtinIDs = []string{"dfbf728b", "27d577b0"}

var builtinDigests = sync.OnceValue(func() []string { return strings.Fields(builtinDigestFile) })

func inBuiltinCorpus(hash string) bool {
	_, found := slices.BinarySearch(builtinDigests(), hash[:min(len(hash), digestLength)])
	return found
}

// OrBuiltin returns the provenance p of m. If p is nil and m is a built-in model, under whatever name, it returns
// one that knows the modules of its training and nothing else.
func OrBuiltin(p *Provenance, m *model.Model) *Provenance {
	if id := report.ModelID(m.ID()); p == nil && slices.Contains(builtinIDs, id) {
		return &Provenance{Model: id, Builtin: id}
	}
	return p
}

// sawBuiltinCorpus reports whether the model is a built-in one, or descends from one.
// Older provenance files lack Builtin, but do name the model that training started from.
func (p *Provenance) sawBuiltinCorpus() bool {
	return slices.Contains(builtinIDs, p.Builtin) || slices.Contains(builtinIDs, p.Options.From)
}
