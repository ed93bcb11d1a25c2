// The processor of a CUDA cubin, from its ELF flags and sections.

package offload

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"regexp"
	"strings"
)

// A CUDA processor is a number and at most one letter. Code for sm_90a runs on that architecture
// alone, and code for sm_120f on its family, so neither may pass for the plain number.
//
// The ELF flags have a bit for "a", but ptxas 13 leaves it clear and sets an attribute in
// .nv.compat. The "f" shows only in the tool's options, which it records in a note.
const (
	cudaCompatSection = ".nv.compat"
	cudaToolSection   = ".note.nv.tkinfo"
)

// cudaProcessor returns the processor as far as the ELF flags tell it.
func cudaProcessor(flags uint32, abiVersion int) string {
	number, accelerated := flags&0xff, flags&0x800 != 0
	if abiVersion >= 8 {
		number, accelerated = flags>>8&0xff, flags&0x8 != 0
	}
	switch {
	case number == 0:
		return ""
	case accelerated:
		return fmt.Sprintf("sm_%da", number)
	}
	return fmt.Sprintf("sm_%d", number)
}

// cudaLetter returns the letter that a cubin's sections add to the processor in its flags, if any.
// Broken sections add none, as the image can still be listed and saved.
func (f *elfFile) cudaLetter(cubin span, processor string) (string, error) {
	if processor == "" || strings.HasSuffix(processor, "a") {
		return "", nil
	}
	var letter string
	sections := parts{container: cubin}
	err := f.eachSection(cubin, func(sec section) error {
		name, _, _ := strings.Cut(sec.prefix, "\x00")
		if name != cudaCompatSection && name != cudaToolSection {
			return nil
		}
		content, err := sec.content(&sections)
		if err != nil {
			return err
		}
		data, err := content.head(maxText)
		if err != nil {
			return err
		}
		if name == cudaCompatSection && isAccelerated(data) {
			letter = "a"
		} else if name == cudaToolSection && letter == "" {
			letter = letterInOptions(data, processor)
		}
		return nil
	})
	if errors.Is(err, ErrCorrupt) || errors.Is(err, ErrUnsupported) {
		return letter, nil
	}
	return letter, err
}

// isAccelerated reads the records of .nv.compat. Each is a format byte, an attribute byte, and two
// bytes that hold either the value or the size of a value that follows.
func isAccelerated(records []byte) bool {
	const (
		recordSize           = 4
		formatByte           = 2
		formatSized          = 4
		attributeAccelerated = 9
	)
	for len(records) >= recordSize {
		if bytes.HasPrefix(records, []byte{formatByte, attributeAccelerated}) {
			return records[2] == 1
		}
		size := recordSize
		if records[0] == formatSized {
			size += int(binary.LittleEndian.Uint16(records[2:]))
		}
		records = records[min(size, len(records)):]
	}
	return false
}

var archOption = regexp.MustCompile(`-(?:arch|gpu-name)[ =](sm_\d+)([af])\b`)

// letterInOptions returns the processor's letter in options such as "-arch sm_120f".
func letterInOptions(note []byte, processor string) string {
	match := archOption.FindSubmatch(note)
	if match == nil || string(match[1]) != processor {
		return ""
	}
	return string(match[2])
}
