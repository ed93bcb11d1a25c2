// Intel's clang-offload-wrapper puts all the images for one target in one section, with nothing between them but
// padding. The section .tgtimg lists them: for each, its address and its size, as wide as the host's pointers.

package offload

import (
	"cmp"
	"debug/elf"
	"fmt"
	"slices"
)

const indexSection = ".tgtimg"

type indexEntry struct{ address, size uint64 }

// An imageIndex is the content of .tgtimg, without the empty images.
type imageIndex struct {
	placed []indexEntry // in order of address
	// unplaced has the sizes of those whose address a relocation has yet to fill in, as in an object file.
	unplaced []uint64
}

func (x *imageIndex) read(table span, file *elfFile) error {
	width := uint64(8)
	number := file.order.Uint64
	if file.class == elf.ELFCLASS32 {
		width = 4
		number = func(b []byte) uint64 { return uint64(file.order.Uint32(b)) }
	}
	if table.size%(2*width) != 0 {
		return fmt.Errorf("%w: its %d bytes are not pairs of an address and a size", ErrCorrupt, table.size)
	}
	records, err := table.read("the index of images", 0, table.size, 2*width*maxEntries)
	if err != nil {
		return err
	}
	*x = imageIndex{}
	for record := range slices.Chunk(records, int(2*width)) {
		switch entry := (indexEntry{number(record), number(record[width:])}); {
		case entry.size == 0:
		case entry.address == 0 || elf.Type(file.Type) == elf.ET_REL:
			x.unplaced = append(x.unplaced, entry.size)
		default:
			x.placed = append(x.placed, entry)
		}
	}
	slices.SortFunc(x.placed, func(a, b indexEntry) int {
		return cmp.Or(cmp.Compare(a.address, b.address), cmp.Compare(a.size, b.size))
	})
	x.placed = slices.Compact(x.placed) // a linker may fold equal images
	return nil
}

// split cuts a section into its images. Whatever the index leaves out, padding apart, is a piece too.
func (x *imageIndex) split(section span, address uint64) ([]span, error) {
	first, _ := slices.BinarySearchFunc(x.placed, address, func(e indexEntry, a uint64) int { return cmp.Compare(e.address, a) })
	var pieces []span
	var end uint64
	addGap := func(until uint64) error {
		gap, err := span{section.r, section.start + end, until - end}.skipPadding()
		if gap.size > 0 {
			pieces = append(pieces, gap)
		}
		return err
	}
	for _, entry := range x.placed[first:] {
		offset := entry.address - address
		if offset >= section.size {
			break
		}
		if offset < end {
			return nil, fmt.Errorf("%w: images in %s overlap", ErrCorrupt, indexSection)
		}
		image, err := section.slice("an image in "+indexSection, offset, entry.size)
		if err != nil {
			return nil, err
		}
		if err := addGap(offset); err != nil {
			return nil, err
		}
		pieces = append(pieces, image)
		end = offset + entry.size
	}
	if len(pieces) == 0 {
		return x.splitBySizes(section)
	}
	err := addGap(section.size)
	return pieces, err
}

// splitBySizes takes the next unplaced images as the section's, if they fill it exactly. Otherwise it is one piece.
func (x *imageIndex) splitBySizes(section span) ([]span, error) {
	var pieces []span
	rest := section
	for _, size := range x.unplaced {
		if size > rest.size {
			break
		}
		pieces = append(pieces, span{rest.r, rest.start, size})
		var err error
		if rest, err = rest.from(size).skipPadding(); err != nil {
			return nil, err
		}
		if rest.size == 0 {
			x.unplaced = x.unplaced[len(pieces):]
			return pieces, nil
		}
	}
	return []span{section}, nil
}
