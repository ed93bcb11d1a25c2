// Telling at a glance whether a module has been remapped, so that others lose no time over it.

package canonical

import (
	"encoding/binary"

	"github.com/markv/markv/internal/program"
)

// plainTypes is how many of a module's first scalar types Likely looks at.
const plainTypes = 4

// Likely reports whether a module's numbers look like the tools' own: its bound is in their ranges, and its first
// scalar types, whose hashes depend on nothing else, are at or just past their homes.
func Likely(module []byte) bool {
	if len(module) < program.HeaderSize || !program.IsModule(module) {
		return false
	}
	order := binary.ByteOrder(binary.LittleEndian)
	if order.Uint32(module) != program.Magic {
		order = binary.BigEndian
	}
	if order.Uint32(module[4*program.BoundWord:]) <= firstName {
		return false
	}
	var n numberer
	seen, atHome := 0, 0
	for rest := module[program.HeaderSize:]; len(rest) >= 4 && seen < plainTypes; {
		header := order.Uint32(rest)
		size := 4 * int(program.Length(header))
		if size == 0 || size > len(rest) || uint16(header) == opFunction {
			break
		}
		if opcode := uint16(header); opcode >= opTypeVoid && opcode <= opTypeFloat {
			var in [4]uint32
			for i := range min(len(in), size/4) {
				in[i] = order.Uint32(rest[4*i:])
			}
			hash, _ := n.typeHash(in[:])
			if in[1]-typeHome(hash) < drift {
				atHome++
			}
			seen++
		}
		rest = rest[size:]
	}
	return 4*atHome >= 3*seen && seen > 0
}
