package program

import (
	"bytes"
	"encoding/binary"
	"slices"
	"testing"

	"github.com/markv/markv/internal/format/modelfile"
)

const (
	opName     = 5
	opConstant = 43
	opSwitch   = 251
)

func fewOpcodes() *Opcodes {
	layout := func(roles ...byte) modelfile.Layout { return modelfile.Layout(roles) }
	const id, literal = modelfile.RoleID, modelfile.RoleLiteral
	return new(NewOpcodes([]modelfile.Op{
		{Opcode: opName, Layout: layout(modelfile.RoleTarget, modelfile.RoleText, literal, literal)},
		{Opcode: OpTypeInt, Result: 1, Outside: modelfile.Type, Layout: layout(id, literal, literal)},
		{Opcode: opConstant, Result: 2, Outside: modelfile.Constant, Layout: layout(id, id, literal, literal)},
		{Opcode: opSwitch, Layout: layout(id, modelfile.RoleLabel, modelfile.RoleCase, modelfile.RoleLabel)},
	}))
}

func instruction(opcode uint16, operands ...uint32) []uint32 {
	return append([]uint32{HeaderOf(opcode, len(operands))}, operands...)
}

func parsed(instructions ...[]uint32) (p *Parser, module []byte) {
	header := []uint32{Magic, 0x10000, 0, 100, 0}
	for _, word := range append(header, slices.Concat(instructions...)...) {
		module = binary.LittleEndian.AppendUint32(module, word)
	}
	p = new(Parser)
	p.Parse(fewOpcodes(), module)
	return p, module
}

func TestIDsAreDenseAndThePreambleComesLast(t *testing.T) {
	t.Parallel()
	p, module := parsed(
		instruction(opName, 7, 'f'|'o'<<8|'u'<<16|'r'<<24, 0),
		instruction(OpTypeInt, 50, 32, 1),
		instruction(opConstant, 50, 7, 4),
	)
	want := slices.Concat(
		instruction(OpTypeInt, FirstID, 32, 1),
		instruction(opConstant, FirstID, FirstID+1, 4),
		instruction(opName, FirstID+1, 0),
	)
	if !slices.Equal(p.Words[1:], want) || p.MainInstructions != 2 {
		t.Fatalf("got %v with %d in the main part, want %v with 2", p.Words[1:], p.MainInstructions, want)
	}
	if text := string(p.StringAt(0)); text != "four\x00" {
		t.Errorf("the string is %q", text)
	}
	name := p.Starts[2]
	p.Places = []Place{{Instruction: name, Word: name + 2}} // a parser notes none
	if got := p.AppendModule(nil, &p.Frame, len(module)); !bytes.Equal(got, module) {
		t.Errorf("wrote %x, want %x", got, module)
	}
}

func TestTagsOfTheLastInstruction(t *testing.T) {
	t.Parallel()
	const label = Forward + modelfile.Label
	integer := instruction(OpTypeInt, 1, 32, 0)
	long := instruction(OpTypeInt, 1, 64, 0)
	constant := instruction(opConstant, 1, 2, 0)
	for name, c := range map[string]struct {
		module [][]uint32
		want   []Tag
	}{
		"string":           {[][]uint32{integer, instruction(opName, 1, 'a')}, []Tag{Header, Known, Text}},
		"unended string":   {[][]uint32{integer, instruction(opName, 1, 0x61616161)}, []Tag{Header, Known, Literal}},
		"dirty padding":    {[][]uint32{integer, instruction(opName, 1, 0x61000061)}, []Tag{Header, Known, Literal}},
		"length of zero":   {[][]uint32{integer, {opName}}, []Tag{Literal}},
		"length too great": {[][]uint32{integer, {HeaderOf(opName, 1)}}, []Tag{Literal}},
		"32-bit switch":    {[][]uint32{integer, constant, instruction(opSwitch, 2, 3, 9, 4)}, []Tag{Header, Known, label, Literal, label}},
		"64-bit switch":    {[][]uint32{long, constant, instruction(opSwitch, 2, 3, 9, 9, 4)}, []Tag{Header, Known, label, Literal, Literal, label}},
	} {
		p, _ := parsed(c.module...)
		if _, tags := p.Instruction(p.Instructions() - 1); !slices.Equal(tags, c.want) {
			t.Errorf("%s: got %v, want %v", name, tags, c.want)
		}
	}
}
