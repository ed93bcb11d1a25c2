package offload

import (
	"fmt"
)

func (s *scanner) visitPlain(rest span, p place) (uint64, error) {
	table, err := readBundleTable(rest)
	if err != nil {
		return 0, err
	}
	return table.size, s.visitEntries(table, Compression{}, p)
}

func (s *scanner) visitCompressed(rest span, p place) (uint64, error) {
	bundle, err := readCompressedHeader(rest)
	if err != nil {
		return 0, err
	}
	if err := checkSize("the decompressed bundle", bundle.plainSize, s.limit-p.held); err != nil {
		return 0, err
	}
	if err := s.spend(bundle.plainSize); err != nil {
		return 0, err
	}
	plain, report, err := bundle.expand(s.limit)
	if err != nil {
		return 0, err
	}
	p.held += bundle.plainSize
	if kind := KindOf(plain); kind == KindTextBundle {
		return uint64(report.CompressedSize), s.visitText(spanOf(plain), plain, p)
	} else if kind != KindBundle {
		return 0, fmt.Errorf("%w: the content is not a bundle", ErrUnsupported)
	}
	table, err := readBundleTable(spanOf(plain))
	if err != nil {
		return 0, err
	}
	if err := checkAlone(spanOf(plain), table.size); err != nil {
		return 0, err
	}
	return uint64(report.CompressedSize), s.visitEntries(table, report.Compression, p)
}

func (s *scanner) visitEntries(table bundleTable, compression Compression, p place) error {
	slot := Slot{Bundle: s.nextBundle(), Align: table.align(), Compression: compression}
	for i, content := range table.contents {
		slot.Index, slot.ID = i, table.ids[i]
		if err := s.visitEntry(content, slot, p); err != nil {
			return err
		}
	}
	return nil
}

func (s *scanner) visitEntry(content span, slot Slot, p place) error {
	return p.enter(fmt.Sprintf("entry %d", slot.Index), func(p place) error {
		p.labelByID(slot.ID)
		p.image.Slot = &slot
		return s.visit(content, p)
	})
}

func (s *scanner) nextBundle() int {
	s.bundles++
	return s.bundles - 1
}
