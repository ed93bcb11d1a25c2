package spirvfuzz

import (
	"slices"

	"github.com/markv/markv/internal/grammar"
	"github.com/markv/markv/spirv"
)

// Generate returns a module of a few kilobytes that is laid out as a compiler's would be,
// with names, decorations, forward references and repeated runs of instructions. Over many
// seeds it uses every opcode, extended instruction and kind of operand, both byte orders
// and several ways of numbering ids.
//
// The module passes [spirv.Validate], but it means nothing, and spirv-val would refuse it.
func Generate(seed uint64) []byte { return GenerateWith(seed, Options{}) }

// GenerateWith is [Generate] for the kind of module that the options ask for.
func GenerateWith(seed uint64, options Options) []byte {
	g := generator{random: newRandom(seed, 1), options: options, ids: []definition{{}}}
	g.rarity = 2 << g.below(6)

	imports := g.imports()
	declarations := g.declarations()
	var functions []instruction
	for range g.few(3) {
		functions = append(functions, g.function()...)
	}
	// These sections come first, and are made last so that they can refer to everything.
	all := slices.Concat(
		g.some(spirv.OpCapability, spirv.OpCapability, spirv.OpExtension),
		imports,
		[]instruction{g.instruction(spirv.OpMemoryModel)},
		g.some(spirv.OpEntryPoint, spirv.OpExecutionMode),
		g.some(spirv.OpString, spirv.OpSource),
		g.aboutIDs(spirv.OpName, spirv.OpName, spirv.OpMemberName),
		g.aboutIDs(spirv.OpDecorate, spirv.OpDecorate, spirv.OpMemberDecorate),
		declarations,
		functions,
	)

	m := spirv.Module{BigEndian: g.oneIn(8), Version: 1<<16 | uint32(g.below(7))<<8, Generator: uint32(g.below(48))<<16 | uint32(g.few(4))}
	if options.LittleEndian {
		m.BigEndian = false
	}
	numbers := g.numbering()
	m.Bound = slices.Max(numbers) + 1
	if g.oneIn(8) {
		m.Bound = max(m.Bound, g.literal())
	}
	for _, in := range all {
		for _, at := range in.ids {
			in.Operands[at] = numbers[in.Operands[at]]
		}
		m.Instructions = append(m.Instructions, in.Instruction)
	}
	return marshal(&m)
}

// generator numbers ids 1, 2, 3... until the module is whole.
type generator struct {
	random
	options Options
	rarity  int // one instruction in this many has an opcode from the whole grammar

	ids                                    []definition // by id
	types, scalars, values, labels, setIDs []uint32
	bodies                                 [][]instruction // of earlier blocks, to repeat
}

type definition struct {
	words     int          // in a literal of this scalar type, or of this value's type
	isInteger bool         // whether that type is an integer
	set       *grammar.Set // that it imports
}

// instruction remembers which of its operands are ids.
type instruction struct {
	spirv.Instruction
	ids    []int
	result uint32
}

func (g *generator) newID() uint32 {
	g.ids = append(g.ids, definition{})
	return uint32(len(g.ids) - 1)
}

func (g *generator) imports() []instruction {
	var list []instruction
	for range 1 + g.below(2) {
		set := pick(g.random, grammar.Extended())
		if g.oneIn(2) {
			set = grammar.Import(pick(g.random, []string{"GLSL.std.450", "OpenCL.std"}))
		}
		id := g.newID()
		g.ids[id].set, g.setIDs = set, append(g.setIDs, id)
		list = append(list, defining(spirv.OpExtInstImport, id, spirv.StringWords(set.ImportName)...))
	}
	return list
}

// defining returns an instruction whose only id is its result.
func defining(op spirv.Op, id uint32, literals ...uint32) instruction {
	return instruction{spirv.Instruction{Op: op, Operands: append([]uint32{id}, literals...)}, []int{0}, id}
}

func (g *generator) declarations() []instruction {
	list := []instruction{g.scalarType(), g.instruction(spirv.OpConstant)}
	for range g.few(6) {
		if g.oneIn(8) {
			list = append(list, g.scalarType())
			continue
		}
		list = append(list, g.instruction(g.opcode(
			spirv.OpTypeVoid, spirv.OpTypeBool, spirv.OpTypeVector, spirv.OpTypeMatrix, spirv.OpTypeArray, spirv.OpTypeStruct,
			spirv.OpTypePointer, spirv.OpTypePointer, spirv.OpTypeFunction, spirv.OpTypeImage, spirv.OpConstant, spirv.OpConstant,
			spirv.OpConstant, spirv.OpConstantComposite, spirv.OpSpecConstantOp, spirv.OpVariable, spirv.OpVariable,
		)))
	}
	return list
}

func (g *generator) scalarType() instruction {
	id, bits := g.newID(), pick(g.random, []uint32{8, 16, 32, 32, 32, 64, 64})
	g.ids[id].words = int(bits+31) / 32
	g.types, g.scalars = append(g.types, id), append(g.scalars, id)
	// The first constant has the first type, and is the selector of a switch that finds no other.
	mustBeInteger := g.options.Parsable && len(g.scalars) == 1
	if !mustBeInteger && g.oneIn(2) {
		return defining(spirv.OpTypeFloat, id, bits)
	}
	g.ids[id].isInteger = true
	return defining(spirv.OpTypeInt, id, bits, uint32(g.below(2)))
}

// opcode returns one of the common opcodes, or now and then any whose meaning the
// generator does not have to track.
func (g *generator) opcode(common ...spirv.Op) spirv.Op {
	if g.oneIn(g.rarity) {
		op := spirv.Op(pick(g.random, grammar.Core().Instructions).Opcode)
		if op != spirv.OpTypeInt && op != spirv.OpTypeFloat && op != spirv.OpExtInstImport {
			return op
		}
	}
	return pick(g.random, common)
}

// some returns up to three instructions for each opcode in turn.
func (g *generator) some(ops ...spirv.Op) []instruction {
	var list []instruction
	for _, op := range ops {
		for range g.few(2) {
			list = append(list, g.instruction(op))
		}
	}
	return list
}

// aboutIDs returns names or decorations, mostly in order of target and member.
func (g *generator) aboutIDs(ops ...spirv.Op) []instruction {
	var list []instruction
	step := 2 << g.below(8)
	for id := 1 + g.below(step); id < len(g.ids); id += 1 + g.below(step) {
		op := pick(g.random, ops)
		hasMember := op == spirv.OpMemberName || op == spirv.OpMemberDecorate
		for member := range 1 + g.few(2) {
			in := g.instruction(op)
			if !g.oneIn(16) {
				in.Operands[0] = uint32(id)
			}
			if list = append(list, in); !hasMember {
				break
			}
			in.Operands[1] = uint32(member)
		}
	}
	return list
}

// numbering returns the final number of each id.
func (g *generator) numbering() []uint32 {
	gap := pick(g.random, []int{1, 1, 1, 2, 100, 0xFFFFFFF / len(g.ids)})
	numbers := make([]uint32, len(g.ids))
	for id := 1; id < len(numbers); id++ {
		numbers[id] = numbers[id-1] + 1 + uint32(g.below(gap))
	}
	used := numbers[1:]
	switch g.below(8) {
	case 0:
		slices.Reverse(used)
	case 1:
		for i := range used {
			used[i] = 0xFFFFFFFF - used[i]
		}
	case 2, 3, 4:
		for range pick(g.random, []int{3, len(used) / 8, 2 * len(used)}) {
			i, j := g.below(len(used)), g.below(len(used))
			used[i], used[j] = used[j], used[i]
		}
	}
	return numbers
}
