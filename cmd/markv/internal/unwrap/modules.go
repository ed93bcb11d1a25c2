package unwrap

import (
	"errors"
	"fmt"
	"io"

	"github.com/markv/markv/offload"
	"github.com/markv/markv/spirv"
	"github.com/markv/markv/spirv/scan"
)

const moduleSuffix = ".spv"

var errCut = errors.New("the module is cut short")

// modules runs the scanner on what is left of a piece.
func (w *walk) modules(p *piece) {
	if span, ok := w.soleModule(p); ok {
		name := p.name
		if p.origin != fromMember {
			name = cutSuffix(name, moduleSuffix) + moduleSuffix
		}
		content := p.section(span.Offset, span.Size)
		w.emit(p, Item{Name: name, Offset: span.Offset, Kind: offload.KindSPIRV, SMOLV: p.smolv, Fault: w.check(content), content: content})
		return
	}
	// A piece that starts with the magic promises a module, however little of one follows.
	promised := isModule(p.head) && p.origin != fromArray
	for _, gap := range p.left() {
		for found, err := range scan.Candidates(p.section(gap.Offset, gap.Size), gap.Size) {
			if err != nil {
				w.abort(err)
			}
			// Decompressed bytes can hold far more modules than the file has bytes.
			if w.ended || p.offset < 0 && !w.countMembers(1) {
				return
			}
			offset := gap.Offset + found.Offset
			promised = promised && offset != 0
			if found.Cut {
				w.warn(p, cutAt(offset))
				continue
			}
			item := Item{Name: fmt.Sprintf("%s@%d%s", p.name, offset, moduleSuffix), Offset: offset, Kind: offload.KindSPIRV}
			item.content = p.section(offset, found.Size)
			item.last = fmt.Sprintf("the module at offset %d", offset)
			item.Fault = w.check(item.content)
			w.emit(p, item)
		}
	}
	if promised && hasVersion(p.head) {
		w.warn(p, cutAt(0))
	}
}

func cutAt(offset int64) error {
	return fmt.Errorf("the module at offset %d is cut short or damaged, and is left out", offset)
}

// hasVersion reports whether the magic is followed by a version, 1.x. A table of magics is no module.
func hasVersion(head []byte) bool {
	order, ok := spirv.ByteOrder(head)
	return ok && len(head) >= 8 && order.Uint32(head[4:])&^0xFF00 == 0x00010000
}

// soleModule returns the module of a piece that is there to hold just that one, and so gives it its name.
// That is an array with one module anywhere in it, or any other inner piece that starts with its only one.
func (w *walk) soleModule(p *piece) (scan.Span, bool) {
	first := isModule(p.head) && p.Size() >= 4*spirv.HeaderWords
	if p.origin == fromFile || len(p.taken) > 0 || !first && p.origin != fromArray {
		return scan.Span{}, false
	}
	all := scan.Span{Size: p.Size()}
	switch found := firstCandidates(p); {
	case len(found) > 1:
		return scan.Span{}, false
	case len(found) == 0 || found[0].Cut: // it is kept as a file of a folder would be, and check will object
		return all, first && (p.origin != fromArray || hasVersion(p.head))
	case first && found[0].Size < p.Size() && w.check(p.SectionReader) == nil:
		return all, true // it ends in instructions that the scanner does not know, and not in padding
	default:
		return found[0].Span, true
	}
}

// firstCandidates returns enough of the modules in a piece to tell none, one and several apart.
func firstCandidates(p *piece) (first []scan.Candidate) {
	for found, err := range scan.Candidates(p, p.Size()) {
		if err != nil || len(first) == 2 {
			break
		}
		first = append(first, found)
	}
	return first
}

// check says what is wrong with a module. One that is too large to hold is taken on trust.
func (w *walk) check(content *io.SectionReader) error {
	if content.Size() > int64(w.MaxSize) {
		return nil
	}
	data, err := readAt(content, 0, content.Size())
	if err != nil {
		return err
	}
	if err := spirv.Validate(data); err != nil {
		return err
	}
	return checkWhole(data)
}

// checkWhole finds a cut between two instructions of a module that is otherwise well formed. Such a module
// ends by its memory model or inside a function, or lacks one that it calls or has as an entry point.
func checkWhole(data []byte) error {
	order, _ := spirv.ByteOrder(data)
	defined := map[uint32]bool{}
	var wanted []uint32
	var last spirv.Op
	var hasMemoryModel, inFunction bool
	for rest := data[4*spirv.HeaderWords:]; len(rest) > 0; rest = rest[4*(order.Uint32(rest)>>16):] {
		last = spirv.Op(order.Uint32(rest))
		switch last {
		case spirv.OpMemoryModel:
			hasMemoryModel = true
		case spirv.OpEntryPoint:
			wanted = append(wanted, order.Uint32(rest[8:]))
		case spirv.OpFunctionCall:
			wanted = append(wanted, order.Uint32(rest[12:]))
		case spirv.OpFunction:
			defined[order.Uint32(rest[8:])] = true
			inFunction = true
		case spirv.OpFunctionEnd:
			inFunction = false
		}
	}
	if !hasMemoryModel || last == spirv.OpMemoryModel || inFunction {
		return errCut
	}
	for _, id := range wanted {
		if !defined[id] {
			return fmt.Errorf("%w: it lacks the function %%%d", errCut, id)
		}
	}
	return nil
}
