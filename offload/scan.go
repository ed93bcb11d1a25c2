package offload

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"maps"
	"slices"
)

// ScanOptions adjusts [Scan].
type ScanOptions struct {
	// MaxSize bounds the decompressed bytes held at once, and [Image.Bytes].
	// A whole scan decompresses no more than MaxSize plus 256 times the file's size.
	MaxSize int64
	// WholeEntries reports each entry of a bundle as it is, even one that is itself a container.
	// Set it to be sure that the bundle can be rebuilt.
	WholeEntries bool
}

// Scan yields, in order, the images in a file of the given size: a run of bundles, compressed
// bundles or OffloadBinary files, a text bundle, an ELF file that holds those or SYCL images, Intel's
// ELF wrapper, or a device ELF or CUDA fat binary on its own. Any other file yields [ErrNoContainer];
// for an ELF file whose headers are broken, that error is also [ErrCorrupt]. An error ends the sequence.
//
// Only headers, text bundles and what is compressed are held, so the file may be larger than memory.
// An image that was decompressed keeps its whole bundle in memory for as long as it is kept.
func Scan(r io.ReaderAt, size int64, options ScanOptions) iter.Seq2[Image, error] {
	return func(yield func(Image, error) bool) {
		file := span{r: r, size: uint64(max(size, 0))}
		s := scanner{yield: yield, limit: sizeLimit(options.MaxSize), wholeEntries: options.WholeEntries}
		s.workLimit = s.limit + workPerByte*min(file.size, 1<<54)
		if err := s.visit(file, place{}); err != nil && !errors.Is(err, errStopped) {
			yield(Image{}, err)
		}
	}
}

// errStopped unwinds a scan whose caller has left the loop.
var errStopped = errors.New("stopped")

type scanner struct {
	yield           func(Image, error) bool
	limit           uint64
	wholeEntries    bool
	work, workLimit uint64
	bundles         int // seen so far
}

// A place is what the containers around some bytes have said about them.
type place struct {
	image Image  // the fields that containers set
	depth int    // containers around it
	held  uint64 // decompressed bytes around it
}

// enter runs visit one step further down the path, and names that step in any error.
func (p place) enter(step string, visit func(place) error) error {
	p.image.Path = append(slices.Clip(p.image.Path), step)
	p.image.Slot = nil
	if err := visit(p); err != nil {
		return fmt.Errorf("%s: %w", step, err)
	}
	return nil
}

// label records what a container says. Where it is silent, the outer one's word stands.
func (p *place) label(offloadKind, triple, processor string, others map[string]string) {
	im := &p.image
	im.OffloadKind = cmp.Or(offloadKind, im.OffloadKind)
	im.Triple = cmp.Or(triple, im.Triple)
	im.Processor = cmp.Or(processor, im.Processor)
	if len(others) > 0 {
		merged := make(map[string]string)
		maps.Copy(merged, im.Strings)
		maps.Copy(merged, others)
		im.Strings = merged
	}
}

// labelByID records what the id of a bundle's entry says.
func (p *place) labelByID(id string) {
	offloadKind, triple, processor := splitID(id)
	p.label(offloadKind, triple, processor, nil)
}

// spend counts work against the budget that keeps a scan linear in the size of its file.
func (s *scanner) spend(work uint64) error {
	if s.work += work; s.work > s.workLimit {
		return fmt.Errorf("%w: the file expands to more than %d bytes in all", ErrTooLarge, s.workLimit)
	}
	return nil
}

// spendOn counts a place with all its text, which many images may share and each will repeat.
func (s *scanner) spendOn(p place) error {
	work := uint64(itemWork + len(p.image.OffloadKind) + len(p.image.Triple) + len(p.image.Processor))
	for key, value := range p.image.Strings {
		work += uint64(pairSizeV2 + len(key) + len(value))
	}
	return s.spend(work)
}

// visit reports content as an image, or the images in it if it is a container.
func (s *scanner) visit(content span, p place) error {
	if p.depth > maxDepth {
		return fmt.Errorf("%w: containers are nested more than %d deep", ErrTooLarge, maxDepth)
	}
	if err := s.spendOn(p); err != nil {
		return err
	}
	head, err := content.head(sniffSize)
	if err != nil {
		return err
	}
	kind, outermost := KindOf(head), p.depth == 0
	var file *elfFile
	if kind == KindELF {
		// Inside a container, a broken header only means an image that cannot be described.
		if file, err = readELF(head); err != nil && outermost {
			return brokenELF(err)
		}
	}
	inside := p
	inside.depth++
	switch {
	case s.wholeEntries && p.image.Slot != nil:
	case kind == KindBundle, kind == KindCompressedBundle, kind == KindOffloadBinary:
		return s.visitRun(content, ofContainers, inside)
	case kind == KindTextBundle:
		return s.visitPlainText(content, inside)
	case kind == KindSPIRV && !outermost:
		if joined, err := isJoined(content); err != nil {
			return err
		} else if joined {
			return s.visitRun(content, ofAnything, inside)
		}
	case file != nil && file.mayHoldImages():
		found, err := s.visitSections(content, file, inside)
		if outermost && !found && errors.Is(err, ErrCorrupt) {
			return brokenELF(err)
		}
		if found || err != nil {
			return err
		}
	}
	if outermost && kind != KindFatbin && (file == nil || !file.isDevice()) {
		return ErrNoContainer
	}
	return s.report(content, kind, file, p)
}

func brokenELF(err error) error {
	return fmt.Errorf("%w can be found, as the ELF file is %w", ErrNoContainer, err)
}

func (s *scanner) report(content span, kind Kind, file *elfFile, p place) error {
	im := p.image
	im.Kind, im.Size, im.Offset = kind, int64(content.size), int64(content.start)
	im.content, im.limit = content, s.limit
	im.Strings = maps.Clone(im.Strings)
	if p.held > 0 {
		im.Offset = -1
	}
	if file != nil {
		im.ELF = file.describe()
		if file.Machine == machineCUDA {
			letter, err := file.cudaLetter(content, im.ELF.Processor)
			if err != nil {
				return err
			}
			im.ELF.Processor += letter
		}
		im.Triple = cmp.Or(im.Triple, file.triple())
		im.Processor = cmp.Or(im.Processor, im.ELF.Processor)
	}
	im.Processor = cmp.Or(im.Processor, processorOfTriple(im.Triple))
	if !s.yield(im, nil) {
		return errStopped
	}
	return nil
}
