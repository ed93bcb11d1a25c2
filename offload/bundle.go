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

// bundleRecord is an entry of the table. Its id follows it.
type bundleRecord struct{ Offset, Size, IDSize uint64 }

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

// A bundleTable says where a bundle's entries are.
type bundleTable struct {
	ids      []string
	contents []span
	start    uint64 // of the magic, counted as the contents' starts are
	tableEnd uint64
	size     uint64 // of the whole bundle: the format leaves it to be worked out
}

// readBundleTable reads the table of the bundle with which s starts.
func readBundleTable(s span) (bundleTable, error) {
	count, err := record[uint64](s, "the entry count", uint64(len(bundleMagic)), binary.LittleEndian)
	if err != nil {
		return bundleTable{}, err
	}
	if _, err := s.array("the bundle's table", bundleHeaderSize, count, bundleRecordSize); err != nil {
		return bundleTable{}, err
	}
	if count > maxEntries {
		return bundleTable{}, tooManyEntries(count)
	}
	t := bundleTable{start: s.start, tableEnd: bundleHeaderSize}
	contents := parts{container: s}
	textLeft := uint64(maxText)
	for i := range count {
		what := fmt.Sprintf("entry %d", i)
		entry, err := record[bundleRecord](s, "the record of "+what, t.tableEnd, binary.LittleEndian)
		if err != nil {
			return bundleTable{}, err
		}
		id, err := s.read("the id of "+what, t.tableEnd+bundleRecordSize, entry.IDSize, textLeft)
		if err != nil {
			return bundleTable{}, err
		}
		content, err := contents.take(what, entry.Offset, entry.Size)
		if err != nil {
			return bundleTable{}, err
		}
		t.ids, t.contents = append(t.ids, string(id)), append(t.contents, content)
		textLeft -= entry.IDSize
		t.tableEnd += bundleRecordSize + entry.IDSize
		t.size = max(t.size, entry.Offset+entry.Size)
	}
	t.size = max(t.size, t.tableEnd)
	// s may go on into other bundles, so only now is there a size to hold the contents to.
	if contents.taken > t.size-t.tableEnd {
		return bundleTable{}, fmt.Errorf("%w: the bundle's entries overlap", ErrCorrupt)
	}
	return t, nil
}

// align returns an alignment that explains the padding, or 1. The format does not record it,
// but if any alignment gives these offsets, their greatest common divisor does too.
func (t bundleTable) align() int64 {
	var divisor uint64
	for _, content := range t.contents {
		for n := content.start - t.start; n != 0; {
			divisor, n = n, divisor%n
		}
	}
	if divisor == 0 || t.laidOutBy(1) || !t.laidOutBy(divisor) {
		return 1
	}
	return int64(divisor)
}

func (t bundleTable) laidOutBy(align uint64) bool {
	end := t.tableEnd
	for _, content := range t.contents {
		offset := content.start - t.start
		if offset != alignUp(end, align) {
			return false
		}
		end = offset + content.size
	}
	return true
}

func alignUp(n, align uint64) uint64 {
	return (n + align - 1) / align * align
}

func tooManyEntries(count uint64) error {
	return fmt.Errorf("%w: the bundle has %d entries, and the limit is %d", ErrTooLarge, count, maxEntries)
}
