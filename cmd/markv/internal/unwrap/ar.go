package unwrap

import (
	"fmt"
	"io"
	"strconv"
	"strings"
)

// An ar archive is its magic, and then members at even offsets. Each has a header of text: a name in
// 16 bytes, 32 bytes that do not matter here, the size in 10, and a closing mark.
const (
	arMagic      = "!<arch>\n"
	arHeaderSize = 60
	arNameEnd    = 16
	arSizeStart  = 48
	arSizeEnd    = 58
	arMark       = "`\n"

	arLongestName = 4096
)

func (w *walk) ar(p *piece) error {
	longNames := p.section(0, 0)
	for at := int64(len(arMagic)); at < p.Size() && w.countMembers(1); {
		header, err := readAt(p.SectionReader, at, arHeaderSize)
		if err != nil {
			return err
		}
		if !hasAt(header, arSizeEnd, arMark) {
			return fmt.Errorf("the ar archive has no member's header at offset %d", at)
		}
		stated, err := strconv.ParseUint(strings.TrimSpace(string(header[arSizeStart:arSizeEnd])), 10, 63)
		if err != nil {
			return fmt.Errorf("the ar archive's member at offset %d has no size", at)
		}
		start, size := at+arHeaderSize, int64(stated)
		switch name := strings.TrimRight(string(header[:arNameEnd]), " "); name {
		case "/", "/SYM64/": // symbols
		case "//":
			longNames = p.section(start, size)
		default:
			name, skip := arName(name, p.section(start, size), longNames)
			w.lookAtPart(p.member(name).within(p, start+skip, size-skip))
		}
		p.take(at, arHeaderSize+size+size%2)
		if start+size > p.Size() {
			return damaged("the ar archive", io.ErrUnexpectedEOF)
		}
		at = start + size + size%2
	}
	return nil
}

// arName returns a member's name, and how many bytes at the start of the member it takes. A long name is "/OFFSET"
// in a table for GNU and Microsoft, and "#1/LENGTH" at the start of the member for BSD. If it cannot be read, that stands.
func arName(field string, member, longNames *io.SectionReader) (name string, skip int64) {
	prefix, digits, _ := strings.Cut(field, "/")
	number, err := strconv.ParseUint(digits, 10, 62)
	var text []byte
	switch {
	case err != nil:
	case prefix == "#1":
		skip = min(int64(number), member.Size())
		text, _ = readAt(member, 0, min(skip, arLongestName))
	case prefix == "":
		text, _ = readAt(longNames, int64(number), arLongestName)
	}
	if len(text) == 0 {
		return field, skip
	}
	name, _, _ = strings.Cut(string(text), "\n")
	name, _, _ = strings.Cut(name, "\x00")
	return name, skip
}
