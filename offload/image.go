package offload

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"
)

// An Image is one piece of code that [Scan] found. Its strings, Path apart, come from the file
// and may hold any bytes.
type Image struct {
	// Path names the containers around the image, outermost first, such as
	// "section .hip_fatbin", "compressed bundle 0", "entry 2".
	Path []string
	// Offset is where the image starts in the file, or -1 if it was decompressed.
	Offset int64
	Size   int64
	Kind   Kind

	// OffloadKind is the programming model: "hip", "hipv4", "openmp", "cuda", "sycl" and so on.
	// It is "host" for a bundle's entry for the host, which is usually empty.
	OffloadKind string
	// Triple and Processor are the target that the containers state, or else the ELF header.
	// The processor has its features, as in "gfx90a:xnack+". Either may be empty.
	Triple, Processor string
	// Strings holds what else the containers say of the image, such as "compile-opts".
	Strings map[string]string

	// ELF describes the header of an ELF image, and is otherwise nil.
	ELF *ELFHeader
	// Slot is set if the image is a whole entry of a binary bundle.
	Slot *Slot

	content span
	limit   uint64
}

// A Slot is an image's place in a bundle: with the contents, all that is needed to rebuild it.
type Slot struct {
	Bundle int    // counts the file's bundles from 0
	Index  int    // counts the bundle's entries from 0
	ID     string // exactly as stored
	Align  int64  // as in [Bundle]
	// Compression is zero for a plain bundle.
	Compression Compression
}

// Open returns a reader of the image. It reads from the scanned file, which must still be open.
func (im Image) Open() *io.SectionReader {
	return im.content.reader()
}

// Bytes reads the whole image, unless it is above the scan's size limit.
func (im Image) Bytes() ([]byte, error) {
	return im.content.read("the image", 0, im.content.size, im.limit)
}

// FileName returns a name for a file's image with this number, such as "002.gfx90a_xnack+.elf".
// It is short, and safe on every system whatever the container says.
func (im Image) FileName(number int) string {
	const longestTarget = 60
	target := strings.Map(func(r rune) rune {
		if r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' || r == '+') {
			return r
		}
		return '_'
	}, cmp.Or(im.Processor, im.Triple, "image"))
	return fmt.Sprintf("%03d.%.*s%s", number, longestTarget, target, im.Kind.Extension())
}
