package offload

import (
	"fmt"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// blanks are what an editor may leave around a line's text.
const blanks = " \t"

// lineEnds turns each way to end a line into LF.
var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// eachLine calls visit for each line that is not blank, without its line end.
// An error gains the file's name and the line's number.
func eachLine(name string, data []byte, visit func(line string) error) error {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return fmt.Errorf("%s: %w: %w", name, ErrCorrupt, err)
	}
	number := 0
	for line := range strings.SplitSeq(lineEnds.Replace(string(text)), "\n") {
		number++
		if strings.Contains(line, "\x00") {
			err = fmt.Errorf("%w: a NUL byte, where text was expected", ErrCorrupt)
		} else if strings.TrimSpace(line) != "" {
			err = visit(line)
		}
		if err != nil {
			return fmt.Errorf("%s:%d: %w", name, number, err)
		}
	}
	return nil
}

// breaksLine reports whether text cannot be written within one line.
func breaksLine(text string) bool {
	return strings.ContainsAny(text, "\r\n\x00")
}
