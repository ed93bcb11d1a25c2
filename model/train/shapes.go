package train

import (
	"cmp"
	"maps"
	"slices"

	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/coding/markov"
	"github.com/markv/markv/internal/coding/markov/search"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/grammar"
)

// A pattern is an instruction as its symbols. One that is too long for a shape keeps its opcode alone.
type pattern struct {
	opcode   uint16
	operands int16 // or -1
	symbols  [modelfile.MaxSteps]uint16
}

type evidence struct {
	pattern
	tally
}

// A draft is a shape that has no tables yet.
type draft = modelfile.Shape

// needsTable stands in a draft for a table to come.
const needsTable = 1

// countPatterns tallies the instructions that the present model codes without a copy.
func (t *trainer) countPatterns() map[pattern]tally {
	return count(t.corpus, func(e *coding.Encoder, s *sample, note func(pattern)) {
		var p pattern
		left := 0
		t.trace(e, s.module, nil, func(event markov.Event) {
			switch {
			case event.Part == markov.PartShape && event.Symbol.Kind != modelfile.Number:
				if event.Index != modelfile.PlainShape && event.Index < modelfile.FirstShape {
					return
				}
				left = int(event.Header>>16) - 1
				if p = (pattern{opcode: uint16(event.Header), operands: int16(left)}); left > modelfile.MaxSteps {
					p.operands, left = -1, 0
				}
			case left > 0 && event.Position != 0 && event.Symbol.Kind <= modelfile.Inferred:
				p.symbols[event.Position-1] = event.Index
				left--
			default:
				return
			}
			if left == 0 {
				note(p)
			}
		})
	})
}

// dropRareOpcodes leaves the patterns of at most limit opcodes, of which at most maxUnknownOpcodes are not in
// the grammar. No pruning takes away an opcode's last shape, so more could outgrow the limit or the budget.
// An opcode without a shape is still coded, as a plain instruction.
func dropRareOpcodes(patterns map[pattern]tally, limit int) {
	weights := map[uint16]uint64{}
	unknown := map[uint16]uint64{}
	for p, seen := range patterns {
		if grammar.Core().Lookup(uint32(p.opcode)) != nil {
			weights[p.opcode] += seen.sum()
		} else {
			unknown[p.opcode] += seen.sum()
		}
	}
	for _, opcode := range best(unknown, 0, maxUnknownOpcodes) {
		weights[opcode] = unknown[opcode]
	}
	kept := best(weights, 0, limit)
	maps.DeleteFunc(patterns, func(p pattern, _ tally) bool {
		_, isKept := slices.BinarySearch(kept, p.opcode)
		return !isKept
	})
}

// growShapes returns the shapes that each have at least the given weight, as the leaves of a decision tree.
func (t *trainer) growShapes(patterns map[pattern]tally, least uint64) []draft {
	var all []evidence
	for p, weights := range patterns {
		all = append(all, evidence{p, weights})
	}
	g := grower{symbols: t.model.Markov.Alphabets[modelfile.OperandRoot].Symbols, least: least}
	for _, ofOpcode := range split(all, func(e *evidence) int { return int(e.opcode) }) {
		g.opcode = ofOpcode[0].opcode
		g.op = t.model.Markov.Op(uint32(g.opcode))
		forms := split(ofOpcode, func(e *evidence) int { return int(e.operands) })
		for _, form := range forms {
			if n := form[0].operands; n >= 0 && (len(forms) == 1 || weigh(form) >= least) {
				g.grow(form, make([]modelfile.Step, n), 0, true)
			}
		}
		if len(forms) > 1 || forms[0][0].operands < 0 {
			steps := slices.Repeat([]modelfile.Step{{Table: needsTable}}, min(len(g.op.Layout)+int(g.op.Result), modelfile.MaxSteps))
			g.shapes = append(g.shapes, draft{Opcode: g.opcode, Count: needsTable, Steps: steps})
		}
	}
	return g.shapes
}

type grower struct {
	symbols []modelfile.Symbol
	least   uint64
	opcode  uint16
	op      *modelfile.Op
	shapes  []draft
}

// grow decides the operand at a level of the tree for the given instructions. The branch on which every
// operand is open is kept however light it is, so that any instruction of this form has a shape.
func (g *grower) grow(all []evidence, steps []modelfile.Step, level int, allOpen bool) {
	if level == len(steps) {
		g.shapes = append(g.shapes, draft{Opcode: g.opcode, Steps: slices.Clone(steps)})
		return
	}
	i := search.DecidingPosition(g.op, level, len(steps)) - 1
	branch := func(key func(*evidence) int, table uint16) {
		parts := split(all, key)
		all = nil
		for _, part := range parts {
			if weigh(part) < g.least {
				all = append(all, part...)
				continue
			}
			lowest := slices.MinFunc(part, func(a, b evidence) int { return cmp.Compare(a.symbols[i], b.symbols[i]) })
			steps[i] = modelfile.Step{Table: table, Symbol: lowest.symbols[i]}
			g.grow(part, steps, level+1, false)
		}
	}
	had := len(all)
	branch(func(e *evidence) int { return int(e.symbols[i]) }, 0)
	branch(func(e *evidence) int { return g.symbols[e.symbols[i]].Family() }, needsTable)
	if allOpen || len(all) == had || weigh(all) >= g.least/4+1 {
		steps[i] = modelfile.Step{Table: needsTable}
		g.grow(all, steps, level+1, allOpen)
	}
}

// split groups evidence by key, in order of key.
func split(all []evidence, key func(*evidence) int) [][]evidence {
	byKey := map[int][]evidence{}
	for i := range all {
		byKey[key(&all[i])] = append(byKey[key(&all[i])], all[i])
	}
	var parts [][]evidence
	for _, k := range slices.Sorted(maps.Keys(byKey)) {
		parts = append(parts, byKey[k])
	}
	return parts
}

func weigh(all []evidence) uint64 {
	var total tally
	for _, e := range all {
		total.add(e.tally)
	}
	return total.trusted()
}
