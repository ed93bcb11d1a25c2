package unwrap

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/markv/markv/cmd/markv/internal/unwrap/fossilize"
	"github.com/markv/markv/internal/format/packfile"
)

// A Class is a group of the files that hold others. Commands choose by it what to open unasked.
type Class uint8

// The classes.
const (
	Unknown   Class = iota // no layer knows how it starts, though modules may lie anywhere in it
	Text                   // it may be source text
	SMOLV                  // a SMOL-V file
	Archive                // an archive, a compressed file or a Fossilize database
	Container              // an offload bundle or an OffloadBinary
	Built                  // a program, an object or a static library
	Own                    // a markv stream or pack
)

// A layer opens the pieces that start in a certain way.
type layer struct {
	what  string // to follow "it is"
	class Class
	knows func(head []byte) bool
	// open looks at each piece inside p, and takes the bytes that it has accounted for. Its error is a warning.
	open func(w *walk, p *piece) error
	// advice says what a user can do instead, if the layer is recognised but not opened.
	advice string
}

var (
	layers []layer
	// searches find what may lie at any offset of any piece. They take what they find, as layers do.
	searches []func(w *walk, p *piece)
)

// The tables are filled here because their functions lead back to them.
func init() {
	layers = []layer{
		opened("a tar archive", Archive, isTar, (*walk).tar), // first, as it starts with a name, which may be anything
		opened("a zip archive", Archive, starts("PK\x03\x04", "PK\x07\x08PK"), (*walk).zip),
		opened("a static library", Built, starts(arMagic), (*walk).ar),
		opened("gzip data", Archive, starts(gzipMagic), (*walk).gzip),
		opened("zstd data", Archive, isZstd, (*walk).zstd),
		opened("SMOL-V", SMOLV, isSMOLV, (*walk).smolvFile),
		opened("a Fossilize database", Archive, fossilize.IsDatabase, (*walk).fossilize),
		opened("a markv pack", Own, starts(packfile.Magic), (*walk).pack),
		opened("a markv stream", Own, isStream, (*walk).stream),
		opened("an offload container", Container, isContainer, (*walk).images),
		opened("a text offload bundle", Container, isTextBundle, (*walk).textBundle),
		{"a CUDA fat binary", Built, starts(fatbinMagic), (*walk).images, fatbinAdvice},
		opened("an ELF program, library or object", Built, starts("\x7FELF"), (*walk).images),
		opened("a Windows program or library", Built, isWindowsProgram, (*walk).images),
		opened("a Mach-O program, library or object", Built, starts("\xCF\xFA\xED\xFE"), (*walk).images),

		closed("xz data", Archive, starts(xzMagic), "decompress it with xz -d"),
		closed("bzip2 data", Archive, isBzip2, "decompress it with bzip2 -d"),
		closed("LZ4 data", Archive, starts("\x04\x22\x4D\x18", "\x02\x21\x4C\x18"), "decompress it with lz4 -d"),
		closed("lzip data", Archive, starts("LZIP\x01"), "decompress it with lzip -d"),
		closed("LZMA data", Archive, starts("\x5D\x00\x00\x80\x00\xFF\xFF\xFF\xFF"), "decompress it with xz -d"),
		closed("a 7z archive", Archive, starts("7z\xBC\xAF\x27\x1C"), "unpack it first"),
		closed("a RAR archive", Archive, starts("Rar!\x1A\x07"), "unpack it first"),
		closed("a cabinet archive", Archive, starts("MSCF\x00\x00\x00\x00"), "unpack it first"),
		closed("a SquashFS image", Archive, isSquashFS, "unpack it with unsquashfs"),
		closed("a Unity bundle", Archive, starts("UnityFS\x00", "UnityWeb\x00", "UnityRaw\x00"), "unpack it first"),
		closed("a thin static library", Built, starts("!<thin>\n"), "name the objects that it lists"),

		opened("text", Text, mayBeText, (*walk).arrays),
	}
	searches = []func(*walk, *piece){(*walk).embeddedZips, (*walk).embeddedStreams, (*walk).embeddedSMOLV}
}

func opened(what string, class Class, knows func([]byte) bool, open func(*walk, *piece) error) layer {
	return layer{what, class, knows, open, ""}
}

// closed is a layer that is recognised but not opened. The scanner still finds what it stores as it is.
func closed(what string, class Class, knows func([]byte) bool, advice string) layer {
	return layer{what, class, knows, func(*walk, *piece) error {
		return fmt.Errorf("%s is not opened; %s", what, advice)
	}, advice}
}

func layerOf(head []byte) *layer {
	for i := range layers {
		if layers[i].knows(head) {
			return &layers[i]
		}
	}
	return nil
}

// Classify says what a file is from its first 512 bytes, in words too if it is not Unknown.
func Classify(head []byte) (class Class, what string) {
	if l := layerOf(head); l != nil {
		return l.class, l.what
	}
	return Unknown, ""
}

// Advice says what to do with a file that is recognised but not opened. For any other it is empty.
func Advice(head []byte) string {
	if l := layerOf(head); l != nil {
		return l.advice
	}
	return ""
}

func starts(magics ...string) func([]byte) bool {
	return func(head []byte) bool {
		return slices.ContainsFunc(magics, func(magic string) bool { return hasAt(head, 0, magic) })
	}
}

func hasAt(data []byte, offset int, magic string) bool {
	return len(data) >= offset && bytes.HasPrefix(data[offset:], []byte(magic))
}

// These magics are plain letters, so each needs more to tell it from a text.
func isBzip2(head []byte) bool    { return hasAt(head, 0, "BZh") && hasAt(head, 4, "1AY&SY") }
func isSquashFS(head []byte) bool { return hasAt(head, 0, "hsqs") && hasAt(head, 28, "\x04\x00") }

func isWindowsProgram(head []byte) bool { return hasAt(head, 0, "MZ") && !mayBeText(head) }
