package offload

import (
	"debug/elf"
	"encoding/binary"
	"fmt"
)

// An elfFile is the header of an ELF file of either class. This package walks the sections
// itself because elf.NewFile loads every name, and inflates a compressed name table, with no limit.
type elfFile struct {
	elf.Header64
	class elf.Class
	order binary.ByteOrder
}

func readELF(head []byte) (*elfFile, error) {
	s := spanOf(head)
	if _, err := s.slice("the ELF header", 0, elf.EI_NIDENT); err != nil {
		return nil, err
	}
	f := elfFile{class: elf.Class(head[elf.EI_CLASS])}
	switch elf.Data(head[elf.EI_DATA]) {
	case elf.ELFDATA2LSB:
		f.order = binary.LittleEndian
	case elf.ELFDATA2MSB:
		f.order = binary.BigEndian
	default:
		return nil, fmt.Errorf("%w: ELF byte order %d", ErrCorrupt, head[elf.EI_DATA])
	}
	var err error
	switch f.class {
	case elf.ELFCLASS64:
		f.Header64, err = record[elf.Header64](s, "the ELF header", 0, f.order)
	case elf.ELFCLASS32:
		var h elf.Header32
		h, err = record[elf.Header32](s, "the ELF header", 0, f.order)
		f.Header64 = elf.Header64{Ident: h.Ident, Type: h.Type, Machine: h.Machine, Flags: h.Flags,
			Shoff: uint64(h.Shoff), Shentsize: h.Shentsize, Shnum: h.Shnum, Shstrndx: h.Shstrndx}
	default:
		err = fmt.Errorf("%w: ELF class %d", ErrCorrupt, head[elf.EI_CLASS])
	}
	if err != nil {
		return nil, err
	}
	return &f, nil
}

// A section is a section header and the way to its name.
type section struct {
	elf.Section64
	names span
	// prefix is the start of the name with its NUL: enough to tell the sections of interest.
	prefix string
}

// eachSection calls visit for each section that has bytes in the file.
func (f *elfFile) eachSection(file span, visit func(section) error) error {
	if f.Shoff == 0 {
		return nil
	}
	stride := uint64(f.Shentsize)
	if stride < 40 || f.class == elf.ELFCLASS64 && stride < 64 {
		return fmt.Errorf("%w: ELF section headers of %d bytes", ErrCorrupt, stride)
	}
	// The first header holds the numbers that are too large for the file's header.
	first, err := f.sectionHeader(file, f.Shoff)
	if err != nil {
		return err
	}
	count, namesIndex := uint64(f.Shnum), uint64(f.Shstrndx)
	if count == 0 {
		count = first.Size
	}
	if elf.SectionIndex(f.Shstrndx) == elf.SHN_XINDEX {
		namesIndex = uint64(first.Link)
	}
	table, err := file.array("the section table", f.Shoff, count, stride)
	if err != nil {
		return err
	}
	names := span{r: file.r}
	if namesIndex != 0 {
		header, err := f.sectionHeader(table, namesIndex*stride)
		if err != nil {
			return err
		}
		if names, err = file.slice("the table of section names", header.Off, header.Size); err != nil {
			return err
		}
	}
	for i := uint64(1); i < count; i++ {
		header, err := f.sectionHeader(table, i*stride)
		if err != nil {
			return err
		}
		if elf.SectionType(header.Type) == elf.SHT_NOBITS {
			continue
		}
		prefix, err := names.from(min(uint64(header.Name), names.size)).head(64)
		if err != nil {
			return err
		}
		if err := visit(section{header, names, string(prefix)}); err != nil {
			return err
		}
	}
	return nil
}

func (f *elfFile) sectionHeader(s span, off uint64) (elf.Section64, error) {
	if f.class == elf.ELFCLASS64 {
		return record[elf.Section64](s, "a section header", off, f.order)
	}
	h, err := record[elf.Section32](s, "a section header", off, f.order)
	return elf.Section64{Name: h.Name, Type: h.Type, Flags: uint64(h.Flags),
		Addr: uint64(h.Addr), Off: uint64(h.Off), Size: uint64(h.Size), Link: h.Link}, err
}

// content takes the section's bytes from the file's.
func (sec section) content(file *parts) (span, error) {
	if elf.SectionFlag(sec.Flags)&elf.SHF_COMPRESSED != 0 {
		return span{}, fmt.Errorf("%w: a compressed ELF section", ErrUnsupported)
	}
	return file.take("the section", sec.Off, sec.Size)
}
