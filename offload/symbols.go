package offload

import (
	"fmt"
	"slices"
	"strings"
)

// ParseSymbols reads a SYCL symbol list: a name on each line, without the blanks around it.
// The result is never nil. Errors call the file name.
func ParseSymbols(name string, text []byte) ([]string, error) {
	symbols := []string{}
	err := eachLine(name, text, func(line string) error {
		symbols = append(symbols, strings.Trim(line, blanks))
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
		if breaksLine(symbol) || strings.TrimSpace(symbol) == "" || strings.Trim(symbol, blanks) != symbol {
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
