package offload

import (
	"bytes"
	"fmt"
	"slices"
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

// ParseSymbols reads a SYCL symbol list: a name on each line. The result is never nil.
// Errors call the file name.
func ParseSymbols(name string, text []byte) ([]string, error) {
	symbols := []string{}
	err := eachLine(name, text, func(line string) error {
		symbols = append(symbols, line)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return symbols, nil
}

// formatSymbols writes a symbol list. It refuses names that would not be read back as they are.
func formatSymbols(symbols []string) ([]byte, error) {
	text := []byte{}
	for _, symbol := range symbols {
		if breaksLine(symbol) || strings.TrimSpace(symbol) == "" || strings.HasSuffix(symbol, "\r") {
			return nil, fmt.Errorf("%w: the symbol name %q", ErrUnsupported, symbol)
		}
		text = append(append(text, symbol...), '\n')
	}
	// A blank line keeps the start of the first name from being taken for a byte-order mark.
	if len(text) > 0 && slices.Contains([]byte{0xef, 0xfe, 0xff}, text[0]) {
		text = slices.Insert(text, 0, '\n')
	}
	return text, nil
}
