// Tracing the modules of folders and the entries of packs in parallel, and adding them up.

package breakdown

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/markv/markv/cmd/markv/internal/corpus"
	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/markv/trace"
	"github.com/markv/markv/model"
	"github.com/markv/markv/spirv"
)

// CollectStats encodes every module of the sets with m, and reads the packs as they are.
func CollectStats(r corpus.Runner, m *model.Model, sets []corpus.Set, packs ...Pack) (*Stats, error) {
	c := collector{Stats: &Stats{Total: corpus.Sizes{Name: "total"}}, runner: r, tracer: trace.New(m), census: newCensus()}
	for i, set := range sets {
		err := c.addMembers(c.startSet(set.Name, m.ID()), corpus.MembersOf(sets[i:i+1]), func(module corpus.Member) (tracedModule, error) {
			t, err := c.tracer.Encode(module.Data, r.Level, r.Options...)
			return tracedModule{Trace: t}, err
		})
		if err != nil {
			return nil, err
		}
	}
	for _, p := range packs {
		if err := c.addPack(p); err != nil {
			return nil, err
		}
	}
	c.finish()
	return c.Stats, nil
}

type collector struct {
	*Stats
	runner corpus.Runner
	tracer *trace.Tracer
	census *census
}

type tracedModule struct {
	*trace.Trace
	method string // by which a pack keeps it, or empty
}

// A tally is what is kept of one module's trace.
type tally struct {
	sizes                            corpus.ModuleSizes
	kinds                            map[trace.Kind]int64
	producer, version, stage, method string
}

func (c *collector) startSet(name string, model uint32) *Set {
	set := &Set{Sizes: corpus.Sizes{Name: name}, Model: report.ModelID(model), Kinds: map[trace.Kind]int64{}}
	c.Sets = append(c.Sets, set)
	return set
}

func (c *collector) addMembers(set *Set, members []corpus.Member, traceOf func(corpus.Member) (tracedModule, error)) error {
	var parts []*census
	newWorker := func() func(corpus.Member) (tally, error) {
		part := newCensus()
		parts = append(parts, part)
		return func(member corpus.Member) (tally, error) {
			t, err := traceOf(member)
			if err != nil {
				return tally{}, err
			}
			sum := describe(t.Module)
			sum.sizes = corpus.ModuleSizes{Set: set.Name, Path: member.Path, Bytes: int64(len(t.Module)), CodedBytes: int64(len(t.Stream))}
			sum.method = t.method
			sum.kinds = part.count(t.Trace, t.method == pack.MethodDuplicate.String())
			return sum, nil
		}
	}
	for sum, err := range corpus.Each(c.runner, "tracing "+set.Name, members, newWorker) {
		if err != nil {
			return err
		}
		c.add(set, sum)
	}
	for _, part := range parts {
		c.census.add(part)
	}
	return nil
}

// describe starts a tally with the groups that a module belongs to.
func describe(module []byte) tally {
	if _, isModule := spirv.ByteOrder(module); !isModule {
		const group = "not SPIR-V"
		return tally{producer: group, version: group, stage: group}
	}
	summary, _ := spirv.Summarize(module) // empty if the header is cut short
	var stages []string
	for _, entry := range summary.EntryPoints {
		stages = append(stages, entry.Stage)
	}
	slices.Sort(stages)
	return tally{
		producer: cmp.Or(summary.Producer, "none"),
		version:  cmp.Or(summary.Version, "none"),
		stage:    cmp.Or(strings.Join(slices.Compact(stages), "+"), "none"),
	}
}

func (c *collector) add(set *Set, sum tally) {
	addTo := func(groups *[]corpus.Sizes, name string) {
		i := slices.IndexFunc(*groups, func(group corpus.Sizes) bool { return group.Name == name })
		if i < 0 {
			i = len(*groups)
			*groups = append(*groups, corpus.Sizes{Name: name})
		}
		(*groups)[i].Add(sum.sizes)
	}
	addTo(&c.Producers, sum.producer)
	addTo(&c.Versions, sum.version)
	addTo(&c.Stages, sum.stage)
	if sum.method != "" {
		addTo(&c.Methods, sum.method)
	}
	set.Add(sum.sizes)
	addCounts(set.Kinds, sum.kinds)
	c.Total.Add(sum.sizes)
	c.Modules = append(c.Modules, sum.sizes)
}

func (c *collector) finish() {
	for _, groups := range []*[]corpus.Sizes{&c.Producers, &c.Versions, &c.Stages, &c.Methods} {
		if *groups == nil {
			*groups = []corpus.Sizes{} // an empty pack has none, and JSON still wants a list
		}
		slices.SortStableFunc(*groups, func(a, b corpus.Sizes) int { return cmp.Compare(b.Bytes, a.Bytes) })
	}
	if c.Modules == nil {
		c.Modules = []corpus.ModuleSizes{}
	}

	c.Kinds = map[trace.Kind]int64{}
	var models []string
	for _, set := range c.Sets {
		set.TotalBits = corpus.Sum(slices.Collect(maps.Values(set.Kinds)))
		c.TotalBits += set.TotalBits
		addCounts(c.Kinds, set.Kinds)
		if !slices.Contains(models, set.Model) {
			models = append(models, set.Model)
		}
	}
	c.Model = strings.Join(models, modelSeparator)

	c.Opcodes = c.census.opcodes()
	c.Transitions = c.census.commonTransitions()
	c.Escapes = c.census.escapes()
	c.Ranks = c.census.histograms()
	c.Tables = c.census.fits()
}
