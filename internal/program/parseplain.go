package program

import (
	"encoding/binary"

	"github.com/markv/markv/internal/format/modelfile"
)

// A plan sums up a layout for the first words of an instruction, as far as each is simply an id or a literal.
type plan struct {
	ids    uint32 // a bit for each position
	plain  uint8  // words, with the header
	result uint8
}

func newPlan(op *modelfile.Op) plan {
	p := plan{plain: 1, result: op.Result}
	for ; p.plain < 32 && p.plain != op.Selector; p.plain++ {
		switch role := op.Layout[Alternating(int(p.plain), len(op.Layout))]; {
		case p.plain > op.Result && (role == modelfile.RoleText || role == modelfile.RoleCase):
			return p
		case p.plain <= op.Result || role != modelfile.RoleLiteral && role != modelfile.RoleCount && role != modelfile.RoleMember:
			p.ids |= 1 << p.plain
		}
	}
	return p
}

// parsePlain is the quick way through a header and the plain words after it. It stops at an id that is
// neither known nor the result, or whose number is not dense, and returns how many words it added.
func (p *Parser) parsePlain(plan plan, instruction []byte) int {
	at, n := uint(len(p.Words)), uint(len(instruction)/4)
	words, tags := p.Words[at:at+n], p.Tags[at:at+n]
	words[0], tags[0] = binary.LittleEndian.Uint32(instruction), Header
	i := uint(1)
	for ; i < n; i++ {
		word, t := binary.LittleEndian.Uint32(instruction[4*i:4*i+4]), Literal
		if plan.ids>>(i%32)&1 != 0 {
			if uint(word) >= uint(len(p.dense)) {
				break
			}
			id := &p.dense[word]
			if t = Known; *id == 0 {
				if i != uint(plan.result) {
					break
				}
				*id, t = p.newID(word), New
			}
			word = *id
		}
		words[i], tags[i] = word, t
	}
	p.Words, p.Tags = p.Words[:at+i], p.Tags[:at+i]
	return int(i)
}
