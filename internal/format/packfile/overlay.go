// What ties an overlay to the packs below it ("Overlays"): the ids of stacks, and the marks of a pack of format 1.

package packfile

import (
	"encoding/binary"
	"errors"
	"hash/crc32"

	"github.com/markv/markv/internal/format"
)

// ErrOverlayModel is why an overlay cannot be written with the model or the coding that was asked for.
var ErrOverlayModel = errors.New("an overlay has the model and the coding of the pack below it")

// A Kind says whether a pack stands alone, and if not, on what it may be put.
type Kind uint8

// The kinds. The last two are overlays.
const (
	Whole    Kind = iota
	Update        // goes on the very stack that it was made over
	Addition      // also goes on that stack with other overlays on top
)

// StackID returns the id of a stack after an overlay has been put on it ("Stacking").
func StackID(below uint64, overlay *Header) uint64 { return stackFactor*below + overlay.ID }

// MarkedID returns the id of a pack of format 1 that has those marks ("Over a pack of format 1").
func MarkedID(h *Header, marks []byte) uint64 {
	return uint64(crc32.ChecksumIEEE(marks))<<32 | uint64(h.seal())
}

// IsMarked reports whether an overlay was made over a pack of format 1 with the header h. Only its marks can tell more.
func IsMarked(h, overlay *Header) bool {
	return uint32(overlay.BelowID) == h.seal() && overlay.Marks == h.Blocks()
}

func (h *Header) seal() uint32 {
	sealed := h.Bytes()
	return binary.LittleEndian.Uint32(sealed[len(sealed)-format.ChecksumSize:])
}
