package breakdown

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/markv/markv/cmd/markv/internal/corpus"
	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/markv/trace"
	"github.com/markv/markv/model"
	"github.com/markv/markv/spirv"
)

// Stats says what a corpus is made of, and where a model spends its bits on it.
type Stats struct {
	Model       string               `json:"model"`
	Total       corpus.Sizes         `json:"total"`
	TotalBits   int64                `json:"total_bits"`
	Sets        []corpus.Sizes       `json:"sets"`
	Producers   []corpus.Sizes       `json:"producers"`
	Versions    []corpus.Sizes       `json:"versions"`
	Stages      []corpus.Sizes       `json:"stages"`
	Kinds       map[trace.Kind]int64 `json:"kinds"` // bits
	Opcodes     []*Opcode            `json:"opcodes"`
	Transitions []Transition         `json:"transitions"`
	Escapes     []Escapes            `json:"escapes"`
	Ranks       []Ranks              `json:"ranks"`
	Tables      []Fit                `json:"tables"`
	Modules     []corpus.ModuleSizes `json:"modules"`

	// Top is the most rows that a long table has for people, or 0 for all.
	Top int `json:"-"`
}

// An Opcode sums up its instructions.
type Opcode struct {
	Name  string               `json:"name"`
	Count int64                `json:"count"`
	Bits  int64                `json:"bits"`
	Kinds map[trace.Kind]int64 `json:"kinds"`
}

// A Transition is one opcode straight after another.
type Transition struct {
	From  string `json:"from"`
	To    string `json:"to"`
	Count int64  `json:"count"`
}

// Escapes says how many of a kind's code words were not in the table that they were first looked for in.
type Escapes struct {
	Kind    trace.Kind `json:"kind"`
	Symbols int64      `json:"symbols"`
	Escaped int64      `json:"escaped"`
	Rate    float64    `json:"rate"`
}

// Ranks is the histogram of one move-to-front list.
type Ranks struct {
	List   string  `json:"list"`
	Counts []int64 `json:"counts"` // by rank
}

// A Fit compares what a table spent with the least that a fixed code could, were it made for this corpus.
// Plain bits are left out of both.
type Fit struct {
	Table   int     `json:"table"`
	Name    string  `json:"name"`
	Symbols int64   `json:"symbols"`
	Escaped int64   `json:"escaped"`
	Bits    int64   `json:"bits"`
	Entropy float64 `json:"entropy"` // in bits for each symbol
	Excess  float64 `json:"excess"`  // in bits, over all symbols
}

// CollectStats traces every module of the sets.
func CollectStats(r corpus.Runner, m *model.Model, sets []corpus.Set) (*Stats, error) {
	s, tracer, members := &Stats{Model: report.ModelID(m.ID()), Total: corpus.Sizes{Name: "total"}}, trace.New(m), corpus.MembersOf(sets)
	var parts []*census
	for size, err := range corpus.Each(r, "tracing", members, func() func(corpus.Member) (int, error) {
		c := newCensus()
		parts = append(parts, c)
		return func(module corpus.Member) (int, error) {
			t, err := tracer.Encode(module.Data, r.Level, r.Options...)
			if err != nil {
				return 0, err
			}
			c.count(t)
			return len(t.Stream), nil
		}
	}) {
		if err != nil {
			return nil, err
		}
		module := members[len(s.Modules)]
		s.addModule(corpus.ModuleSizes{Set: sets[module.Set].Name, Path: module.Path, Bytes: int64(len(module.Data)), CodedBytes: int64(size)}, module.Data)
	}
	for _, groups := range [][]corpus.Sizes{s.Producers, s.Versions, s.Stages} {
		slices.SortStableFunc(groups, func(a, b corpus.Sizes) int { return cmp.Compare(b.Bytes, a.Bytes) })
	}
	c := newCensus()
	for _, part := range parts {
		c.add(part)
	}
	s.Kinds, s.TotalBits = c.kinds, corpus.Sum(slices.Collect(maps.Values(c.kinds)))
	s.Opcodes, s.Transitions, s.Escapes, s.Ranks, s.Tables = c.opcodes(), c.commonTransitions(), c.escapes(), c.histograms(), c.fits()
	return s, nil
}

func (s *Stats) addModule(m corpus.ModuleSizes, data []byte) {
	summary, _ := spirv.Summarize(data) // empty if the header is cut short
	var stages []string
	for _, entry := range summary.EntryPoints {
		stages = append(stages, entry.Stage)
	}
	slices.Sort(stages)
	add := func(groups *[]corpus.Sizes, name string) {
		i := slices.IndexFunc(*groups, func(group corpus.Sizes) bool { return group.Name == name })
		if i < 0 {
			i, *groups = len(*groups), append(*groups, corpus.Sizes{Name: name})
		}
		(*groups)[i].Add(m)
	}
	add(&s.Sets, m.Set)
	add(&s.Producers, cmp.Or(summary.Producer, "none"))
	add(&s.Versions, cmp.Or(summary.Version, "none"))
	add(&s.Stages, cmp.Or(strings.Join(slices.Compact(stages), "+"), "none"))
	s.Total.Add(m)
	s.Modules = append(s.Modules, m)
}
