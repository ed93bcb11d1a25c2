package offload

import (
	"cmp"
	"encoding/binary"
	"maps"
	"strings"
)

// Intel's wrapper is an ELF file with a section for each image, and notes that describe them.
const (
	intelImagePrefix = "__openmp_offload_spirv_"
	intelNoteSection = ".note.inteloneompoffload"
	intelNoteOwner   = "INTELONEOMPOFFLOAD\x00"
	intelVersionNote = 1
	intelOptionsNote = 3
)

func (w *sectionWalk) visitIntelImage(sec section, content span, p place) error {
	name, err := w.nameAfter(sec, intelImagePrefix)
	if err != nil {
		return err
	}
	number, part, _ := strings.Cut(name, "_")
	options := w.intelOptions[number]
	// The keys are those of the OffloadBinary that newer LLVM writes in place of this wrapper.
	others := map[string]string{"version": w.intelVersion, "compile-opts": options[0], "link-opts": options[1], "part": part}
	maps.DeleteFunc(others, func(_, value string) bool { return value == "" })
	p.label("openmp", cmp.Or(p.image.Triple, "spirv64-intel"), "", others)
	return w.visit(content, p)
}

// readNotes reads sec if it holds the notes of Intel's wrapper.
func (w *sectionWalk) readNotes(sec section, order binary.ByteOrder) error {
	if !strings.HasPrefix(sec.prefix, intelNoteSection+"\x00") {
		return nil
	}
	notes, err := sec.content(&w.file)
	if err != nil {
		return err
	}
	if err := checkSize("the section of notes", notes.size, maxText); err != nil {
		return err
	}
	type noteHeader struct{ OwnerSize, TextSize, Type uint32 }
	const noteHeaderSize = 12
	w.intelOptions = make(map[string][2]string)
	for off := uint64(0); off < notes.size; {
		note, err := record[noteHeader](notes, "a note", off, order)
		if err != nil {
			return err
		}
		owner, err := notes.read("a note's owner", off+noteHeaderSize, uint64(note.OwnerSize), maxText)
		if err != nil {
			return err
		}
		off = alignUp(off+noteHeaderSize+uint64(note.OwnerSize), 4)
		text, err := notes.read("a note's text", off, uint64(note.TextSize), maxText)
		if err != nil {
			return err
		}
		off = alignUp(off+uint64(note.TextSize), 4)
		if string(owner) != intelNoteOwner {
			continue
		}
		switch note.Type {
		case intelVersionNote:
			w.intelVersion = string(text)
		case intelOptionsNote:
			// Image number, format, compile options, link options. The runtime skips any other shape.
			if fields := strings.SplitN(string(text), "\x00", 5); len(fields) == 4 {
				w.intelOptions[fields[0]] = [2]string{fields[2], fields[3]}
			}
		}
	}
	return nil
}
