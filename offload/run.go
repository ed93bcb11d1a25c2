// A linker joins the sections of one name end to end, with or without zeros between them. So a section, or a file made
// of one, is a run of things, each of which has to tell its own size.

package offload

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/markv/markv/spirv"
)

// A runKind says what a run may hold. Each allows all that the one before it does.
type runKind int

const (
	ofContainers runKind = iota
	ofModules            // and SPIR-V modules, and zstd frames
	ofAnything           // and a last image of any kind
)

// visitRun visits each thing in a run. It steps by each one's size: a search for the next magic could stop inside a payload.
func (s *scanner) visitRun(run span, holds runKind, p place) error {
	rest := run
	for i := 0; ; i++ {
		var err error
		if rest, err = rest.skipPadding(); err != nil || rest.size == 0 {
			return err
		}
		if err := s.spend(itemWork); err != nil {
			return err
		}
		head, err := rest.head(uint64(len(bundleMagic)))
		if err != nil {
			return err
		}
		var name string
		var visit func(span, place) (size uint64, err error)
		switch kind := KindOf(head); {
		case kind == KindBundle:
			name, visit = "bundle", s.visitPlain
		case kind == KindCompressedBundle:
			name, visit = "compressed bundle", s.visitCompressed
		case kind == KindOffloadBinary:
			name, visit = "offload binary", s.visitBinary
		case holds >= ofModules && kind == KindSPIRV:
			name, visit = "module", s.visitModule
		case holds >= ofModules && isZstd(head):
			name, visit = "compressed image", s.visitFrame
		case holds == ofAnything:
			name, visit = "image", func(rest span, p place) (uint64, error) { return rest.size, s.visit(rest, p) }
		default:
			return fmt.Errorf("%w: no container starts at offset %d", ErrCorrupt, rest.start-run.start)
		}
		err = p.enter(fmt.Sprintf("%s %d", name, i), func(p place) error {
			size, err := visit(rest, p)
			rest = rest.from(size)
			return err
		})
		if err != nil {
			return err
		}
	}
}

// visitModule reports the SPIR-V module with which rest starts, and returns its size.
func (s *scanner) visitModule(rest span, p place) (uint64, error) {
	if err := s.spendOn(p); err != nil {
		return 0, err
	}
	size, err := moduleSize(rest)
	if err != nil {
		return 0, err
	}
	rest.size = size
	return size, s.report(rest, KindSPIRV, nil, p)
}

// isJoined reports whether content is a SPIR-V module that another image follows.
func isJoined(content span) (bool, error) {
	head, err := content.head(magicSize)
	if err != nil || KindOf(head) != KindSPIRV {
		return false, err
	}
	size, err := moduleSize(content)
	if err != nil {
		return false, err
	}
	rest, err := content.from(size).skipPadding()
	if err != nil {
		return false, err
	}
	head, err = rest.head(magicSize)
	return startsImage(head), err
}

// magicSize is enough for the longest magic of a binary image, after the zeros that do not fill a word.
const magicSize = uint64(len(bundleMagic)) + 3

func startsImage(head []byte) bool {
	kind := KindOf(head)
	return kind != KindUnknown && kind != KindEmpty || isZstd(head)
}

// moduleSize returns the size of the SPIR-V module with which s starts.
//
// A module does not record it, so this steps over instructions until it meets padding or a magic. No real instruction
// starts like either. It does not judge them: a damaged module is still an image, and none of its bytes may go missing.
func moduleSize(s span) (uint64, error) {
	const (
		wordSize      = 4
		largestBuffer = 4096
	)
	r := bufio.NewReaderSize(s.reader(), int(max(magicSize, min(s.size, largestBuffer))))
	head, err := r.Peek(wordSize)
	if err != nil {
		return 0, err
	}
	order, _ := spirv.ByteOrder(head)
	if order == nil { // the file has changed since its kind was told
		return s.size, nil
	}
	size := uint64(0)
	for step := uint64(wordSize * spirv.HeaderWords); step < s.size-size; {
		if _, err := r.Discard(int(step)); err != nil {
			return 0, err
		}
		size += step
		if head, err = r.Peek(int(magicSize)); err != nil && !errors.Is(err, io.EOF) {
			return 0, err
		}
		unpadded := bytes.TrimLeft(head, "\x00")
		if len(unpadded) == 0 || startsImage(unpadded) {
			return size, nil
		}
		if len(head) < wordSize {
			break
		}
		wordCount := order.Uint32(head) >> 16
		step = wordSize * uint64(wordCount)
		if step == 0 {
			return size, nil
		}
	}
	return s.size, nil
}
