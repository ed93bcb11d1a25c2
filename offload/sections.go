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
	// What describes the images may come after them.
	err := header.eachSection(file, func(sec section) error {
		if header.Machine == machineIntelGT {
			return w.readNotes(sec, header.order)
		}
		return w.readIndex(sec, header)
	})
	if err != nil {
		return w.found, err
	}
	err = header.eachSection(file, func(sec section) error { return w.visitSection(sec, p) })
	return w.found, err
}

// A sectionWalk is the state of a scan within one ELF file.
type sectionWalk struct {
	*scanner
	file  parts
	found bool
	next  Slot // of the bundle that is spread over sections
	index imageIndex

	intelVersion string
	intelOptions map[string][2]string // compile and link options, by image number
	intelImages  int
}

func (w *sectionWalk) visitSection(sec section, p place) error {
	var step string
	var visit func(span, place) error
	switch {
	case strings.HasPrefix(sec.prefix, fatbinSection+"\x00"):
		step = "section " + fatbinSection
		visit = func(content span, p place) error { return w.visitRun(content, ofContainers, p) }
	case sec.Type == offloadingType, strings.HasPrefix(sec.prefix, offloadingSection+"\x00"):
		step = "section " + offloadingSection
		visit = func(content span, p place) error { return w.visitRun(content, ofModules, p) } // clang links SYCL's in bare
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
	// The bundler marks its own sections to be left out of a link. Any other is a wrapper's, and may hold several images.
	const excluded = 1 << 31 // SHF_EXCLUDE
	if sec.Flags&excluded == 0 {
		if done, err := w.visitWrapped(sec, id, content, p); done || err != nil {
			return err
		}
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

// readIndex reads sec if it is the index of the images that Intel's SYCL compiler has wrapped.
func (w *sectionWalk) readIndex(sec section, header *elfFile) error {
	if !strings.HasPrefix(sec.prefix, indexSection+"\x00") {
		return nil
	}
	table, err := sec.content(&w.file)
	if err == nil {
		err = w.index.read(table, header)
	}
	if err != nil {
		w.found = true // so the fault is a container's, and not that of the file's headers
		return fmt.Errorf("section %s: %w", indexSection, err)
	}
	return nil
}

// visitWrapped visits a section's images. If the section is one plain image, it does nothing and is not done,
// since that image can stand as the entry of a bundle.
func (w *sectionWalk) visitWrapped(sec section, id string, content span, p place) (done bool, err error) {
	pieces, err := w.index.split(content, sec.Addr)
	if err != nil {
		return false, err
	}
	p.labelByID(id)
	for i, piece := range pieces {
		head, err := piece.head(magicSize)
		if err != nil {
			return false, err
		}
		isRun := isZstd(head)
		if !isRun {
			if isRun, err = isJoined(piece); err != nil {
				return false, err
			}
		}
		if !isRun && piece.size == content.size {
			return false, nil
		}
		err = p.enter(fmt.Sprintf("image %d", i), func(p place) error {
			if isRun {
				return w.visitRun(piece, ofAnything, p)
			}
			return w.visit(piece, p)
		})
		if err != nil {
			return false, err
		}
	}
	return true, nil
}
