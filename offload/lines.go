package offload

import (
	"bytes"
	"fmt"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// eachLine calls visit for each line that is not blank, without its line end.
// An error gains the file's name and the line's number.
func eachLine(name string, data []byte, visit func(line string) error) error {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return fmt.Errorf("%s: %w: %w", name, ErrCorrupt, err)
	}
	number := 0
	for line := range bytes.Lines(text) {
		number++
		if bytes.IndexByte(line, 0) >= 0 {
			err = fmt.Errorf("%w: a NUL byte, where text was expected", ErrCorrupt)
		} else if len(bytes.TrimSpace(line)) > 0 {
			err = visit(string(bytes.TrimRight(line, "\r\n")))
		}
		if err != nil {
			return fmt.Errorf("%s:%d: %w", name, number, err)
		}
	}
	return nil
}

// breaksLine reports whether text cannot be written within one line.
func breaksLine(text string) bool {
	return strings.ContainsAny(text, "\n\x00")
}
