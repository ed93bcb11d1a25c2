package modelinfo

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/markv/markv/cmd/markv/internal/corpus"
	"github.com/markv/markv/cmd/markv/internal/paths"
	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/model"
)

// A Provenance records how a model was made. It has no paths or times, so the same training gives the same file.
type Provenance struct {
	Model   string       `json:"model"`
	Options Settings     `json:"options"`
	Sets    []TrainedSet `json:"sets"`
	// Builtin is the id of the built-in model that this one descends from, if any. Sets leaves out its corpus.
	Builtin string `json:"builtin,omitempty"`
}

// Settings are the options of training that decide the model. A number that is 0 was left to its default.
type Settings struct {
	Quick         bool   `json:"quick,omitempty"`
	From          string `json:"from,omitempty"` // the id of the prior
	Budget        int    `json:"budget"`
	Pruning       int    `json:"pruning"`
	Context       string `json:"context"`
	Bases         int    `json:"bases"`
	NoDescriptors bool   `json:"no_descriptors"`
	NoInference   bool   `json:"no_inference"`
	NoCopies      bool   `json:"no_copies"`
	NoRanks       bool   `json:"no_ranks"`
	Strip         bool   `json:"strip"`
	Renumber      bool   `json:"renumber"`
}

// A TrainedSet is a set that a model has seen.
type TrainedSet struct {
	Name      string   `json:"name"`
	Weight    int      `json:"weight"`
	Modules   int      `json:"modules"`
	Bytes     int64    `json:"bytes"`
	Inherited bool     `json:"inherited,omitempty"` // whether it was the prior that saw it
	SHA256    []string `json:"sha256,omitempty"`    // of each module, as read and as trained on
}

// ProvenancePath returns where the provenance of the model at path is kept.
func ProvenancePath(path string) string { return path + ".provenance.json" }

// NewProvenance describes a model that was trained on sets. prior is that of Options.From, or nil.
func NewProvenance(m *model.Model, settings Settings, sets []corpus.Set, prior *Provenance) *Provenance {
	p := &Provenance{Model: report.ModelID(m.ID()), Options: settings}
	for _, set := range sets {
		trained := TrainedSet{Name: lastElement(set.Name), Weight: max(set.Weight, 1), Modules: len(set.Modules)}
		for _, module := range set.Modules {
			trained.Bytes += int64(len(module.Data))
			trained.SHA256 = append(trained.SHA256, module.Hash, corpus.Hash(module.Data))
		}
		slices.Sort(trained.SHA256)
		trained.SHA256 = slices.Compact(trained.SHA256)
		p.Sets = append(p.Sets, trained)
	}
	if prior != nil {
		p.Builtin = prior.Builtin
		for _, set := range prior.Sets {
			set.Inherited = true
			p.Sets = append(p.Sets, set)
		}
	}
	return p
}

func lastElement(folder string) string {
	if absolute, err := paths.Abs(folder); err == nil {
		folder = absolute // so that "." has a name
	}
	return filepath.Base(folder)
}

// Bytes returns the provenance file.
func (p *Provenance) Bytes() []byte {
	file, _ := json.MarshalIndent(p, "", "  ") // of strings and numbers alone
	return []byte(report.EscapeJSON(string(file)) + "\n")
}

// ReadProvenance returns the provenance beside the model m at path, or nil if there is none.
func ReadProvenance(path string, m *model.Model) (*Provenance, error) {
	path = ProvenancePath(path)
	file, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	var p Provenance
	if err := json.Unmarshal(bytes.TrimPrefix(file, []byte("\uFEFF")), &p); err != nil {
		return nil, fmt.Errorf("%s is not a provenance file: %w", path, err)
	}
	if p.Model != report.ModelID(m.ID()) {
		return nil, fmt.Errorf("%s describes model %q, not %s", path, p.Model, report.ModelID(m.ID()))
	}
	return &p, nil
}

// Seen returns the indexes of the members that the model was trained on. A nil Provenance knows of none.
func (p *Provenance) Seen(members []corpus.Member) (indexes []int) {
	if p == nil {
		return nil
	}
	hashes := map[string]bool{}
	for _, set := range p.Sets {
		for _, hash := range set.SHA256 {
			hashes[hash] = true
		}
	}
	saw := func(hash string) bool { return hashes[hash] || p.sawBuiltinCorpus() && inBuiltinCorpus(hash) }
	for i, m := range members {
		if saw(m.Hash) || saw(corpus.Hash(m.Data)) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// String lists the settings that are in force.
func (s Settings) String() string {
	var words []string
	add := func(set bool, word string) {
		if set {
			words = append(words, word)
		}
	}
	add(s.Quick, "quick")
	add(s.From != "", "from "+s.From)
	add(s.Budget != 0, fmt.Sprint("budget ", s.Budget))
	add(s.Pruning != 0, fmt.Sprint("pruning ", s.Pruning))
	add(!s.Quick, "context "+s.Context)
	add(s.Bases != 0, fmt.Sprint("bases ", s.Bases))
	add(s.NoDescriptors, "no descriptors")
	add(s.NoInference, "no inference")
	add(s.NoCopies, "no copies")
	add(s.NoRanks, "no ranks")
	add(s.Strip, "strip")
	add(s.Renumber, "renumber")
	return strings.Join(words, ", ")
}
