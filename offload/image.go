package offload

import (
	"cmp"
	"fmt"
	"io"
	"slices"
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
	// Offset is where the image starts in the file, or -1 inside a compressed bundle.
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
	// Slot is set if the image is a whole entry of a bundle.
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

// Matches reports whether the image is for the named target, in any letter case. A name is
//   - a processor: "sm_90a", or "gfx90a" with whatever features;
//   - a processor with features, "gfx90a:xnack+", which leaves out images built for the opposite;
//   - a triple or its first parts: "amdgcn-amd-amdhsa", "spirv64";
//   - or a whole bundle id.
func (im Image) Matches(name string) bool {
	name = strings.ToLower(name)
	triple := strings.TrimRight(name, "-")
	switch {
	case triple == "":
		return false
	case strings.HasPrefix(strings.ToLower(im.Triple)+"-", triple+"-"):
		return true
	case im.Slot != nil && strings.EqualFold(im.Slot.ID, name):
		return true
	}
	processors := []string{strings.ToLower(im.Processor)}
	if im.ELF != nil {
		processors = append(processors, im.ELF.Processor)
	}
	return processorMatches(name, processors)
}

// processorMatches reports whether one of an image's labels names the processor, and none
// contradicts a feature.
func processorMatches(name string, labels []string) bool {
	wanted := strings.Split(name, ":")
	named := false
	var features []string
	for _, label := range labels {
		fields := strings.Split(label, ":")
		named = named || label != "" && fields[0] == wanted[0]
		features = append(features, fields[1:]...)
	}
	for _, feature := range wanted[1:] {
		var opposite string
		if stem, on := strings.CutSuffix(feature, "+"); on {
			opposite = stem + "-"
		} else if stem, off := strings.CutSuffix(feature, "-"); off {
			opposite = stem + "+"
		}
		if opposite == "" || slices.Contains(features, opposite) {
			return false
		}
	}
	return named
}

// splitID takes a bundle id apart: kind-arch-vendor-os-environment-processor.
// A processor may have dashes of its own, as "gfx9-generic:xnack-" does.
func splitID(id string) (offloadKind, triple, processor string) {
	offloadKind, target, _ := strings.Cut(id, "-")
	fields := strings.SplitN(target, "-", 5)
	n := min(len(fields), 4)
	// Older compilers left out the empty environment.
	if n == 4 && (strings.HasPrefix(fields[3], "gfx") || strings.HasPrefix(fields[3], "sm_")) {
		n = 3
	}
	return offloadKind, strings.TrimRight(strings.Join(fields[:n], "-"), "-"), strings.Join(fields[n:], "-")
}
