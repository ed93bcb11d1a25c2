package unwrap

import (
	"errors"
	"fmt"

	"github.com/markv/markv/cmd/markv/internal/unwrap/smolv"
)

func isSMOLV(head []byte) bool { return hasAt(head, 0, smolv.Magic) && !mayBeText(head) }

// smolvFile only tells of a header that the search, which opens all SMOL-V, will pass over.
func (w *walk) smolvFile(p *piece) error {
	if _, ok := smolv.DecodedSize(p.head); !ok {
		return errors.New("SMOL-V with a damaged header, or of an unknown version, is not opened")
	}
	return nil
}

// embeddedSMOLV decodes the SMOL-V at any offset. It has no length field, so each module
// is given the bytes up to the next header. No byte is then decoded for two of them.
func (w *walk) embeddedSMOLV(p *piece) {
	start, size := int64(-1), 0
	for offset, head := range p.search(smolv.HeaderSize, smolv.Magic) {
		nextSize, ok := smolv.DecodedSize(head)
		if !ok {
			continue
		}
		if start >= 0 {
			w.smolv(p, start, offset, size)
		}
		if w.ended {
			return
		}
		start, size = offset, nextSize
	}
	if start >= 0 {
		w.smolv(p, start, p.Size(), size)
	}
}

// smolv decodes one module, which lies between start and end, and has the given size as SPIR-V.
func (w *walk) smolv(p *piece, start, end int64, size int) {
	contents := p.embedded("SMOL-V", start)
	if size > w.MaxSize {
		w.warn(contents, fmt.Errorf("a module of %d bytes is over the size limit, and is not opened; see --max-size", size))
		return
	}
	// A word takes five bytes at most, and the first of an instruction no more than twice its four.
	data, err := readAt(p.SectionReader, start, min(end-start, smolv.HeaderSize+2*int64(size)))
	if err != nil {
		w.abort(err)
		return
	}
	module, used, err := smolv.Decode(data, w.MaxSize)
	if err != nil {
		w.warn(contents, fmt.Errorf("not opened: %w", err))
		return
	}
	if alone := end == p.Size() && len(p.taken) == 0; alone && (start == 0 || p.origin == fromArray) {
		contents = p.decoded("SMOL-V", ".smolv", ".smol")
	}
	contents.smolv = int64(used)
	p.take(start, int64(used))
	w.lookAtPart(contents.holding(module))
}
