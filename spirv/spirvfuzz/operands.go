package spirvfuzz

import (
	"slices"
	"strings"

	"github.com/markv/markv/internal/grammar"
	"github.com/markv/markv/spirv"
)

// instruction returns op with random operands that suit its grammar.
func (g *generator) instruction(op spirv.Op) instruction {
	layout := grammar.Core().Lookup(uint32(op))
	in := instruction{Instruction: spirv.Instruction{Op: op}}
	g.operands(&in, layout.Operands)
	switch {
	case in.result == 0:
	case layout.Operands[0].Kind.Class == grammar.ResultType:
		resultType := g.ids[in.Operands[0]]
		g.ids[in.result] = definition{words: resultType.words, isInteger: resultType.isInteger}
		g.values = append(g.values, in.result)
	case strings.HasPrefix(layout.Name, "OpType"):
		g.types = append(g.types, in.result)
	}
	return in
}

func (in *instruction) add(words ...uint32) { in.Operands = append(in.Operands, words...) }

func (in *instruction) addID(id uint32) {
	in.ids = append(in.ids, len(in.Operands))
	in.add(id)
}

func (g *generator) operands(in *instruction, operands []grammar.Operand) {
	for _, o := range operands {
		count := 1
		switch o.Quantity {
		case grammar.Optional:
			if g.oneIn(2) {
				return // and so are the rest absent
			}
		case grammar.Many:
			if count = g.few(2); g.oneIn(100) {
				count = g.few(9)
			}
		}
		for range count {
			g.operand(in, o.Kind, o.Name)
		}
		if o.Kind.Class == grammar.ExtInstNumber {
			return // the extended instruction has brought its own
		}
	}
}

func (g *generator) operand(in *instruction, kind *grammar.Kind, name string) {
	switch kind.Class {
	case grammar.ResultType:
		if in.Op == spirv.OpConstant || in.Op == spirv.OpSpecConstant {
			in.addID(pick(g.random, g.scalars))
		} else {
			in.addID(g.recent(g.types))
		}
	case grammar.Result:
		in.result = g.newID()
		in.addID(in.result)
	case grammar.ID:
		in.addID(g.id(in, name))
	case grammar.Literal:
		in.add(g.literal())
	case grammar.String:
		in.add(spirv.StringWords(g.text())...)
	case grammar.Number:
		g.number(in)
	case grammar.ExtInstNumber:
		layout := pick(g.random, g.ids[in.Operands[len(in.Operands)-1]].set.Instructions)
		in.add(layout.Opcode)
		g.operands(in, layout.Operands)
	case grammar.SpecOpcode:
		op := pick(g.random, []spirv.Op{spirv.OpIAdd, spirv.OpSelect, spirv.OpCompositeExtract, spirv.OpCompositeInsert, spirv.OpVectorShuffle, spirv.OpAccessChain})
		in.add(uint32(op))
		g.operands(in, grammar.Core().Lookup(uint32(op)).Operands[2:])
	case grammar.ValueEnum:
		e := g.enumerant(kind)
		for g.options.Parsable && slices.ContainsFunc(e.Parameters, stopsParser) {
			e = g.enumerant(kind)
		}
		in.add(e.Value)
		g.operands(in, e.Parameters)
	case grammar.BitEnum:
		g.mask(in, kind)
	case grammar.Pair:
		if in.Op == spirv.OpSwitch {
			g.number(in)
		} else {
			g.operand(in, kind.Parts[0], "")
		}
		g.operand(in, kind.Parts[1], name)
	}
}

// id chooses an id of the sort that the operand's name in the grammar suggests.
func (g *generator) id(in *instruction, name string) uint32 {
	isLabel := in.Op == spirv.OpSwitch || strings.Contains(name, "Label") || strings.Contains(name, "Parent") ||
		name == "Merge Block" || name == "Continue Target"
	switch {
	case name == "Set" && (in.Op == spirv.OpExtInst || in.Op == spirv.OpExtInstWithForwardRefsKHR):
		return pick(g.random, g.setIDs)
	case name == "Selector": // its width must be known, as that of the first constant is
		if id := g.recent(g.values); g.canSelect(id) {
			return id
		}
		return g.values[0]
	case g.oneIn(30):
		return 1 + uint32(g.below(len(g.ids)-1))
	case isLabel && len(g.labels) > 0:
		return pick(g.random, g.labels)
	case strings.Contains(name, "Type") || strings.Contains(name, "type"):
		return g.recent(g.types)
	}
	return g.recent(g.values)
}

// canSelect reports whether a value may be the selector of an OpSwitch.
func (g *generator) canSelect(id uint32) bool {
	if g.options.Parsable {
		return g.ids[id].isInteger
	}
	return g.ids[id].words > 0
}

func (g *generator) recent(ids []uint32) uint32 { return ids[len(ids)-1-g.few(7)%len(ids)] }

// number adds a literal as wide as the first operand, which is a type or a selector.
func (g *generator) number(in *instruction) {
	for range g.ids[in.Operands[0]].words {
		in.add(g.literal())
	}
}

// enumerant favours the low values, which real modules use most.
func (g *generator) enumerant(kind *grammar.Kind) grammar.Enumerant {
	if g.oneIn(4) {
		return pick(g.random, kind.Enumerants)
	}
	return kind.Enumerants[g.few(6)%len(kind.Enumerants)]
}

// stopsParser reports whether an operand is of a kind that SPIRV-Tools 2026.2 has in its
// grammar but not in its parser, which gives up with "Unhandled operand type".
func stopsParser(o grammar.Operand) bool { return o.Kind.Name == "InitializationModeQualifier" }

func (g *generator) mask(in *instruction, kind *grammar.Kind) {
	var mask uint32
	for range g.few(2) {
		mask |= g.enumerant(kind).Value
	}
	in.add(mask)
	for _, e := range kind.Enumerants {
		if mask&e.Value != 0 {
			g.operands(in, e.Parameters)
		}
	}
}
