package offload

import (
	"encoding/binary"
	"fmt"
)

// bundleRecord is an entry of the table. Its id follows it.
type bundleRecord struct{ Offset, Size, IDSize uint64 }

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
