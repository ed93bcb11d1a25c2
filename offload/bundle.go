package offload

import (
	"encoding/binary"
	"fmt"
)

const (
	bundleMagic      = "__CLANG_OFFLOAD_BUNDLE__"
	bundleHeaderSize = 32 // the magic and the count
	bundleRecordSize = 24
)

// A Bundle is a plain clang offload bundle.
type Bundle struct {
	Entries []BundleEntry
	// Align is what every entry's offset is a multiple of. Zero means 1; HIP uses 4096.
	Align int64
}

// A BundleEntry is the code for one target.
type BundleEntry struct {
	ID   string // such as "hipv4-amdgcn-amd-amdhsa--gfx90a"
	Data []byte
}

// ParseBundle reads one plain bundle, which zeros may follow. The entries share memory with data.
// If clang wrote the bundle, [Bundle.Encode] gives the same bytes again.
func ParseBundle(data []byte) (Bundle, error) {
	if kind := KindOf(data); kind != KindBundle {
		return Bundle{}, fmt.Errorf("%w: expected a plain bundle, but the content is: %s", ErrNoContainer, kind)
	}
	table, err := readBundleTable(spanOf(data))
	if err != nil {
		return Bundle{}, err
	}
	if err := checkAlone(spanOf(data), table.size); err != nil {
		return Bundle{}, err
	}
	bundle := Bundle{Align: table.align()}
	for i, content := range table.contents {
		end := content.start + content.size
		bundle.Entries = append(bundle.Entries, BundleEntry{table.ids[i], data[content.start:end:end]})
	}
	return bundle, nil
}

// checkAlone refuses anything but padding after the bundle that ends at end.
func checkAlone(s span, end uint64) error {
	rest, err := s.from(end).skipPadding()
	if err != nil || rest.size == 0 {
		return err
	}
	head, err := rest.head(sniffSize)
	if err != nil {
		return err
	}
	if kind := KindOf(head); kind == KindBundle || kind == KindCompressedBundle {
		return fmt.Errorf("%w: expected one bundle, but another starts at offset %d", ErrUnsupported, rest.start)
	}
	return fmt.Errorf("%w: stray bytes after the bundle, at offset %d", ErrCorrupt, rest.start)
}

// Encode lays the bundle out as clang-offload-bundler does.
// It refuses a repeated id, since the bundler could unbundle only one of the two.
func (b Bundle) Encode(maxSize int64) ([]byte, error) {
	if b.Align < 0 {
		return nil, fmt.Errorf("%w: bundle alignment %d", ErrUnsupported, b.Align)
	}
	if len(b.Entries) > maxEntries {
		return nil, tooManyEntries(uint64(len(b.Entries)))
	}
	var idBytes uint64
	seen := make(map[string]bool, len(b.Entries))
	for _, entry := range b.Entries {
		if seen[entry.ID] {
			return nil, fmt.Errorf("%w: two entries of a bundle with the id %q", ErrUnsupported, entry.ID)
		}
		seen[entry.ID] = true
		idBytes += uint64(len(entry.ID))
	}
	if err := checkSize("the text of the ids", idBytes, maxText); err != nil {
		return nil, err
	}

	le := binary.LittleEndian
	table := le.AppendUint64([]byte(bundleMagic), uint64(len(b.Entries)))
	offsets := make([]uint64, len(b.Entries))
	end := bundleHeaderSize + bundleRecordSize*uint64(len(b.Entries)) + idBytes
	for i, entry := range b.Entries {
		offsets[i] = alignUp(end, uint64(max(b.Align, 1)))
		end = offsets[i] + uint64(len(entry.Data))
		if err := checkSize("the bundle", end, sizeLimit(maxSize)); err != nil {
			return nil, err
		}
		table = le.AppendUint64(table, offsets[i])
		table = le.AppendUint64(table, uint64(len(entry.Data)))
		table = le.AppendUint64(table, uint64(len(entry.ID)))
		table = append(table, entry.ID...)
	}
	out := make([]byte, end)
	copy(out, table)
	for i, entry := range b.Entries {
		copy(out[offsets[i]:], entry.Data)
	}
	return out, nil
}

func alignUp(n, align uint64) uint64 {
	return (n + align - 1) / align * align
}
