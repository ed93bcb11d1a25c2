package unwrap

import (
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/markv/markv/offload"
)

// fatbinMagic starts a CUDA fat binary.
const fatbinMagic = "\x50\xED\x55\xBA"

const fatbinAdvice = "list its contents with cuobjdump"

var errFatbin = errors.New("a CUDA fat binary is not opened; " + fatbinAdvice)

func isContainer(head []byte) bool {
	kind := offload.KindOf(head)
	return kind == offload.KindBundle || kind == offload.KindCompressedBundle || kind == offload.KindOffloadBinary
}

func isTextBundle(head []byte) bool { return offload.KindOf(head) == offload.KindTextBundle }

// textBundle opens a bundle that is source text as well, and so may hold arrays.
func (w *walk) textBundle(p *piece) error { return errors.Join(w.images(p), w.arrays(p)) }

// fatbinSize checks the start of a fat binary. After the magic come a version, the header's size,
// the size of the entries, which it returns, and the first entry's kind and version.
func fatbinSize(head []byte) (size uint64, ok bool) {
	const headerSize = 16
	if !hasAt(head, 0, fatbinMagic+"\x01\x00\x10\x00") || !hasAt(head, headerSize+1, "\x00\x01\x01") {
		return 0, false
	}
	return binary.LittleEndian.Uint64(head[8:]), true
}

// followsBundleHeader reports whether the data of a compressed bundle, of version 1, 2 or 3, starts at an offset.
func followsBundleHeader(p *piece, offset int64) bool {
	return p.has(offset-20, "CCOB\x01") || p.has(offset-24, "CCOB\x02") || p.has(offset-32, "CCOB\x03")
}

// images yields the images of offload containers that the target picks. Their names do not depend on it.
func (w *walk) images(p *piece) error {
	if p.origin == fromImage { // package offload has been through it
		return nil
	}
	number := -1
	for image, err := range offload.Scan(p, p.Size(), offload.ScanOptions{MaxSize: int64(w.MaxSize)}) {
		number++
		if !errors.Is(err, offload.ErrNoContainer) && (err != nil || image.Offset < 0) {
			p.hasCompressedImages = true
		}
		switch {
		case w.ended:
			return nil
		case errors.Is(err, offload.ErrNoContainer) && errors.Is(err, offload.ErrCorrupt):
			return err
		case errors.Is(err, offload.ErrNoContainer):
		case err != nil:
			w.fail(p, err)
		case p.origin != fromFile && !w.spend(image.Size): // package offload bounds only one container
		case w.Target == "" || image.Matches(w.Target):
			w.image(p, image, number)
		}
	}
	return nil
}

// image yields an image, and looks at it again if it may hide more. One that lies in p as it is,
// and that no layer opens, is left to p's own scan.
func (w *walk) image(p *piece, image offload.Image, number int) {
	item := Item{Name: p.name + "." + image.FileName(number), Offset: image.Offset, Kind: image.Kind, Image: &image, content: image.Open()}
	item.last = fmt.Sprintf("image %d", number)
	inner := p.inner(fromImage, cutSuffix(item.Name, image.Kind.Extension()), item.last)
	inner.SectionReader = image.Open()
	inner.offset = p.fileOffset(image.Offset)

	head, _ := readAt(inner.SectionReader, 0, headSize) // whoever reads the image meets the same error
	class, _ := Classify(head)
	again := image.Offset < 0 || class == Archive || class == Own || image.Kind == offload.KindArchive
	switch {
	case image.Kind == offload.KindSPIRV && len(firstCandidates(inner)) > 1: // joined modules are no module
		again = true
	case image.Kind == offload.KindSPIRV:
		again = false
		item.Fault = w.check(item.content)
		w.emit(p, item)
	case image.Kind == offload.KindFatbin:
		w.warn(p, errFatbin)
		fallthrough
	default:
		w.emit(p, item)
	}
	if image.Offset >= 0 && (again || image.Kind == offload.KindSPIRV || image.Kind == offload.KindFatbin) {
		p.take(image.Offset, image.Size)
	}
	if again {
		w.look(inner)
	}
}
