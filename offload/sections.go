package offload

import (
	"fmt"
	"strings"
)

const (
	fatbinSection     = ".hip_fatbin"
	offloadingSection = ".llvm.offloading"
	offloadingType    = 0x6fff4c0b // SHT_LLVM_OFFLOADING
)

// visitSections visits the device code in an ELF file's sections, and says if there is such a section.
func (s *scanner) visitSections(file span, header *elfFile, p place) (bool, error) {
	w := sectionWalk{scanner: s, file: parts{container: file}}
	if header.Machine == machineIntelGT {
		// The notes describe the images, and may come after them.
		if err := header.eachSection(file, func(sec section) error { return w.readNotes(sec, header.order) }); err != nil {
			return false, err
		}
	}
	err := header.eachSection(file, func(sec section) error { return w.visitSection(sec, p) })
	return w.found, err
}

// A sectionWalk is the state of a scan within one ELF file.
type sectionWalk struct {
	*scanner
	file  parts
	found bool
	next  Slot // of the bundle that is spread over sections

	intelVersion string
	intelOptions map[string][2]string // compile and link options, by image number
	intelImages  int
}

func (w *sectionWalk) visitSection(sec section, p place) error {
	var step string
	var visit func(span, place) error
	switch {
	case strings.HasPrefix(sec.prefix, fatbinSection+"\x00"):
		step, visit = "section "+fatbinSection, w.visitRun
	case sec.Type == offloadingType, strings.HasPrefix(sec.prefix, offloadingSection+"\x00"):
		step, visit = "section "+offloadingSection, w.visitRun
	case strings.HasPrefix(sec.prefix, bundleMagic):
		step = "bundle sections"
		visit = func(content span, p place) error { return w.visitBundleSection(sec, content, p) }
	case strings.HasPrefix(sec.prefix, intelImagePrefix):
		step = fmt.Sprintf("Intel image %d", w.intelImages)
		visit = func(content span, p place) error { return w.visitIntelImage(sec, content, p) }
		w.intelImages++
	default:
		return nil
	}
	w.found = true
	return p.enter(step, func(p place) error {
		content, err := sec.content(&w.file)
		if err != nil {
			return err
		}
		return visit(content, p)
	})
}

// nameAfter returns the rest of the name of a section that starts with prefix.
func (w *sectionWalk) nameAfter(sec section, prefix string) (string, error) {
	name, err := sec.names.cString("the section's name", uint64(sec.Name)+uint64(len(prefix)), maxText)
	if err != nil {
		return "", err
	}
	return name, w.spend(uint64(len(name)))
}

func (w *sectionWalk) visitBundleSection(sec section, content span, p place) error {
	id, err := w.nameAfter(sec, bundleMagic)
	if err != nil {
		return err
	}
	if w.next.Index == 0 {
		w.next = Slot{Bundle: w.nextBundle(), Align: 1}
	}
	slot := w.next
	slot.ID = id
	w.next.Index++
	// The host's code is the ELF file itself, and its section one byte that stands for it.
	if strings.HasPrefix(id, "host-") && content.size == 1 {
		content.size = 0
	}
	return w.visitEntry(content, slot, p)
}
