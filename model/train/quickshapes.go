// Choosing the shapes of a quick model. The chunks of each key are split by a decision tree: each branch fixes the
// commonest step that is still open, and each leaf is a shape. The leaves are listed with each "yes" before its "no",
// which is the order in which the encoder looks for one that fits.

package train

import (
	"cmp"
	"maps"
	"slices"

	"github.com/markv/markv/internal/coding/quick"
	"github.com/markv/markv/internal/coding/quick/search"
	"github.com/markv/markv/internal/format/modelfile"
)

// A chunkPattern is a chunk with the steps that the encoder chose for it.
type chunkPattern struct {
	key   uint32
	n     uint8
	steps [modelfile.MaxQuickSteps]quick.Step
}

// farValue stands in a pattern for every relative value that is too large to recur. No shape fixes it.
const farValue = 1 << 31

func patternOf(key uint32, steps []quick.Step) chunkPattern {
	p := chunkPattern{key: key, n: uint8(len(steps))}
	for i, step := range steps {
		if isRelative := step.Read() != 0 || quick.IsDefinition(step); isRelative && search.Bucket(step).Extra != 0 {
			step = step.WithValue(farValue)
		}
		p.steps[i] = step
	}
	return p
}

// openStep returns the open step that can become a step: for a definition, only the number is left open.
func openStep(step quick.Step) modelfile.ShapeStep {
	return modelfile.ShapeStep{Fixed: quick.Kept(step), Table: needsTable}
}

// genericShapes serve what no other shape does. Those that define a value spare rare opcodes a step that is spelt out.
func genericShapes() (shapes []modelfile.QuickShape) {
	value := modelfile.NewStep(0, quick.LastDefined+modelfile.Value, quick.TagDefinition, 0)
	for n := 1; n <= modelfile.MaxQuickSteps; n++ {
		for _, definition := range [...]int{0, modelfile.TypedResult} {
			if definition >= n {
				continue
			}
			steps := slices.Repeat([]modelfile.ShapeStep{openStep(0)}, n)
			if definition != 0 {
				steps[definition] = openStep(value)
			}
			shapes = append(shapes, modelfile.QuickShape{Key: search.GenericKey(n, definition), Steps: steps})
		}
	}
	return shapes
}

type chunkEvidence struct {
	chunkPattern
	weights tally
}

// A chunkForm is what all the shapes of one tree have in common.
type chunkForm struct {
	key  uint32
	n    uint8
	kept [1 + modelfile.TypedResult]quick.Step // of a definition
}

// growQuickShapes returns shapes that each have at least some weight, and more if they would be too many.
func growQuickShapes(patterns map[chunkPattern]tally, least uint64) []modelfile.QuickShape {
	byForm := map[chunkForm][]chunkEvidence{}
	for p, weights := range patterns {
		form := chunkForm{key: p.key, n: p.n}
		for i := range form.kept {
			form.kept[i] = quick.Kept(p.steps[i])
		}
		byForm[form] = append(byForm[form], chunkEvidence{p, weights})
	}
	forms := slices.SortedFunc(maps.Keys(byForm), func(a, b chunkForm) int {
		return cmp.Or(cmp.Compare(a.key, b.key), cmp.Compare(a.n, b.n), slices.Compare(a.kept[:], b.kept[:]))
	})
	// A first shape for a key saves a header that would be spelt out, so it needs less weight than a further one.
	const firstShapeShare = 16
	for ; ; least += least/4 + 1 {
		g := quickGrower{least: least, shapes: genericShapes()}
		for _, form := range forms {
			if weightOf(byForm[form]).trusted() < least/firstShapeShare {
				continue
			}
			steps := make([]modelfile.ShapeStep, form.n)
			for i := range steps {
				steps[i] = openStep(byForm[form][0].steps[i])
			}
			g.grow(form.key, byForm[form], steps)
		}
		if len(g.shapes) <= maxQuickShapes {
			return g.shapes
		}
	}
}

func weightOf(all []chunkEvidence) (sum tally) {
	for _, e := range all {
		sum.add(e.weights)
	}
	return sum
}

type quickGrower struct {
	least  uint64
	shapes []modelfile.QuickShape
}

// A placedStep is a step at a position.
type placedStep struct {
	position int
	step     quick.Step
}

// splitShare is how rare a step may be, among the chunks of a leaf, and still be worth a shape.
const splitShare = 8

func (g *quickGrower) grow(key uint32, all []chunkEvidence, steps []modelfile.ShapeStep) {
	tallies := map[placedStep]tally{}
	for _, e := range all {
		for position, step := range e.steps[:e.n] {
			if steps[position].Table != 0 && step.Value() != farValue {
				t := tallies[placedStep{position, step}]
				t.add(e.weights)
				tallies[placedStep{position, step}] = t
			}
		}
	}
	var best placedStep
	total, most, certain := weightOf(all).sum(), uint64(0), false
	for s, t := range tallies {
		weight := t.trusted()
		// A header, or a step of a type with a fixed name, cannot be otherwise. Anything else needs evidence.
		if t.sum() == total && (weight >= g.least/4 || search.IsImplied(key, s.position, s.step)) {
			weight = total + 1
		}
		if weight > most || weight == most && cmp.Or(cmp.Compare(s.position, best.position), cmp.Compare(s.step, best.step)) < 0 {
			best, most, certain = s, weight, weight > total
		}
	}
	if !certain && (most < g.least || tallies[best].sum() < total/splitShare) {
		g.shapes = append(g.shapes, modelfile.QuickShape{Key: key, Steps: steps})
		return
	}

	var yes, no []chunkEvidence
	for _, e := range all {
		if e.steps[best.position] == best.step {
			yes = append(yes, e)
		} else {
			no = append(no, e)
		}
	}
	fixed := slices.Clone(steps)
	fixed[best.position] = modelfile.ShapeStep{Fixed: best.step}
	g.grow(key, yes, fixed)
	if len(no) > 0 {
		g.grow(key, no, steps)
	} else if !search.IsImplied(key, best.position, best.step) && g.isLoosest(steps, key) {
		g.shapes = append(g.shapes, modelfile.QuickShape{Key: key, Steps: steps})
	}
}

// isLoosest reports whether steps fix nothing but what their key implies. Each key keeps one such shape.
func (g *quickGrower) isLoosest(steps []modelfile.ShapeStep, key uint32) bool {
	for position, step := range steps {
		if step.Table == 0 && !search.IsImplied(key, position, step.Fixed) {
			return false
		}
	}
	return true
}
