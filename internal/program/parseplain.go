// The parser's quick way. Nearly every word of a module is a literal, a known id or a result, at a position where the
// opcode alone says which. A plan holds those positions as a bit mask, and parseRest takes over where it ends.

package program

import (
	"encoding/binary"

	"github.com/markv/markv/internal/format/modelfile"
)

// maxPlain is the most words that a plan covers: one for each bit of its mask.
const maxPlain = 32

// A plan sums up a layout for the first words of an instruction, as far as each is simply an id or a literal.
type plan struct {
	ids    uint32 // a bit for each position
	plain  uint8  // words, with the header
	result uint8
}

func newPlan(op *modelfile.Op) plan {
	p := plan{plain: 1, result: op.Result}
	for ; p.plain < maxPlain && p.plain != op.Selector; p.plain++ {
		role := op.Layout[Alternating(int(p.plain), len(op.Layout))]
		isLiteral := role == modelfile.RoleLiteral || role == modelfile.RoleCount || role == modelfile.RoleMember
		switch {
		case p.plain > op.Result && (role == modelfile.RoleText || role == modelfile.RoleCase):
			return p
		case p.plain <= op.Result || !isLiteral:
			p.ids |= 1 << p.plain
		}
	}
	return p
}

// parsePlain is the quick way through a header and the plain words after it. It stops at an id that is
// neither known nor the result, or whose number is not dense, and returns how many words it added.
func (p *Parser) parsePlain(plan plan, instruction []byte) int {
	at := uint(len(p.Words))
	n := uint(len(instruction) / 4)
	words, tags := p.Words[at:at+n], p.Tags[at:at+n]
	words[0] = binary.LittleEndian.Uint32(instruction)
	tags[0] = Header
	i := uint(1)
	for ; i < n; i++ {
		word := binary.LittleEndian.Uint32(instruction[4*i : 4*i+4])
		t := Literal
		if plan.ids>>(i%maxPlain)&1 != 0 {
			if uint(word) >= uint(len(p.dense)) {
				break
			}
			id := &p.dense[word]
			t = Known
			if *id == 0 {
				if i != uint(plan.result) {
					break
				}
				*id = p.newID(word)
				t = New
			}
			word = *id
		}
		words[i] = word
		tags[i] = t
	}
	p.Words = p.Words[:at+i]
	p.Tags = p.Tags[:at+i]
	return int(i)
}
