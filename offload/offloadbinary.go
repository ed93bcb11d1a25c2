package offload

import (
	"encoding/binary"
	"fmt"
)

// The layout of an OffloadBinary. Offsets count from the magic.
const (
	binaryMagic      = "\x10\xff\x10\xad"
	binaryHeaderSize = 32
	binaryEntrySize  = 40
	pairSizeV1       = 16 // the offsets of a key and a value
	pairSizeV2       = 24 // and the value's size, so that it may hold NULs
	noImageFlag      = 1  // version 2: the entry has strings only
)

type binaryHeader struct {
	Magic, Version    uint32
	Size, EntryOffset uint64
	EntryCount        uint64 // in version 1, the size of the only entry
}

type binaryEntry struct {
	ImageKind, OffloadKind uint16
	Flags                  uint32
	PairOffset, PairCount  uint64
	ImageOffset, ImageSize uint64
}

// visitBinary visits the OffloadBinary with which rest starts, and returns its size.
func (s *scanner) visitBinary(rest span, p place) (uint64, error) {
	header, err := record[binaryHeader](rest, "the header", 0, binary.LittleEndian)
	if err != nil {
		return 0, err
	}
	if header.Version == 1 {
		header.EntryCount = 1
	} else if header.Version != 2 {
		return 0, fmt.Errorf("%w: OffloadBinary version %d", ErrUnsupported, header.Version)
	}
	if header.Size < binaryHeaderSize {
		return 0, fmt.Errorf("%w: the total size, %d, is less than the header's", ErrCorrupt, header.Size)
	}
	file, err := rest.slice("the binary", 0, header.Size)
	if err != nil {
		return 0, err
	}
	entries, err := file.array("the entry table", header.EntryOffset, header.EntryCount, binaryEntrySize)
	if err != nil {
		return 0, err
	}
	images := parts{container: file}
	for i := range header.EntryCount {
		entry, err := record[binaryEntry](entries, "an entry", i*binaryEntrySize, binary.LittleEndian)
		if err != nil {
			return 0, err
		}
		if header.Version == 2 && entry.Flags&noImageFlag != 0 {
			continue
		}
		err = p.enter(fmt.Sprintf("entry %d", i), func(p place) error {
			content, err := images.take("the image", entry.ImageOffset, entry.ImageSize)
			if err != nil {
				return err
			}
			pairs, err := s.readPairs(file, header.Version, entry)
			if err != nil {
				return err
			}
			triple, arch := pairs["triple"], pairs["arch"]
			delete(pairs, "triple")
			delete(pairs, "arch")
			p.label(offloadKindName(entry.OffloadKind), triple, arch, pairs)
			return s.visit(content, p)
		})
		if err != nil {
			return 0, err
		}
	}
	return header.Size, nil
}

func (s *scanner) readPairs(file span, version uint32, entry binaryEntry) (map[string]string, error) {
	pairSize := uint64(pairSizeV2)
	if version == 1 {
		pairSize = pairSizeV1
	}
	table, err := file.array("the string table", entry.PairOffset, entry.PairCount, pairSize)
	if err != nil {
		return nil, err
	}
	if entry.PairCount > maxStrings {
		return nil, fmt.Errorf("%w: %d strings, and the limit is %d", ErrTooLarge, entry.PairCount, maxStrings)
	}
	records, err := table.head(table.size)
	if err != nil {
		return nil, err
	}
	le := binary.LittleEndian
	pairs := make(map[string]string)
	textLeft := uint64(maxText)
	for ; len(records) > 0; records = records[pairSize:] {
		key, err := file.cString("a key", le.Uint64(records), textLeft)
		if err != nil {
			return nil, err
		}
		textLeft -= uint64(len(key))
		var value string
		if version == 1 {
			value, err = file.cString("a value", le.Uint64(records[8:]), textLeft)
		} else {
			var raw []byte
			raw, err = file.read("a value", le.Uint64(records[8:]), le.Uint64(records[16:]), textLeft)
			value = string(raw)
		}
		if err != nil {
			return nil, err
		}
		textLeft -= uint64(len(value))
		pairs[key] = value
	}
	return pairs, s.spend(table.size + maxText - textLeft)
}

func offloadKindName(kind uint16) string {
	switch kind {
	case 0:
		return ""
	case 1:
		return "openmp"
	case 2:
		return "cuda"
	case 3, 4: // 3 in LLVM 19, before the kinds became bits
		return "hip"
	case 8:
		return "sycl"
	case 16:
		return "openacc"
	}
	return fmt.Sprintf("kind-%d", kind)
}
