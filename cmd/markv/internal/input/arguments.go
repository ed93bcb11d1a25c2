package input

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"strings"

	"github.com/markv/markv/cmd/markv/internal/report"
)

const maxListSize = 256 << 20

// ExpandLists replaces each "@FILE" that comes before "--" with the lines of FILE, one argument to a line.
// Lists do not nest. protect is told of each, as it is an input.
func ExpandLists(args []string, protect func(fs.FileInfo)) ([]string, error) {
	expanded := make([]string, 0, len(args))
	for i, arg := range args {
		if arg == "--" {
			return append(expanded, args[i:]...), nil
		}
		name, isList := strings.CutPrefix(arg, "@")
		if !isList || name == "" {
			expanded = append(expanded, arg)
			continue
		}
		lines, err := readList(name, protect)
		if err != nil {
			return nil, report.InFile(arg, errors.Unwrap(err))
		}
		expanded = append(expanded, lines...)
	}
	return expanded, nil
}

func readList(name string, protect func(fs.FileInfo)) ([]string, error) {
	f, err := Named(name)
	if err != nil {
		return nil, err
	}
	protect(f.Info)
	text, err := f.Read(maxListSize)
	if err != nil {
		return nil, err
	}
	text, err = withoutBOM(text)
	if err != nil || bytes.IndexByte(text, 0) >= 0 {
		return nil, f.Wrap(errors.New("not a list of arguments; for a file whose name starts with @, write ./@NAME"))
	}
	var args []string
	for line := range strings.FieldsFuncSeq(string(text), func(r rune) bool { return r == '\n' || r == '\r' }) {
		if strings.TrimSpace(line) != "" {
			args = append(args, argument(line))
		}
	}
	return args, nil
}

// argument drops the spaces that editors leave around a line, and the quotes that build tools put there,
// unless they are part of a file's name.
func argument(line string) string {
	bare := strings.Trim(line, " \t")
	if last := len(bare) - 1; last > 0 && bare[0] == bare[last] && (bare[0] == '"' || bare[0] == '\'') {
		bare = strings.ReplaceAll(bare[1:last], `'\''`, `'`) // as Ninja writes an apostrophe
	}
	if bare != line {
		if _, err := os.Lstat(line); err == nil {
			return line
		}
	}
	return bare
}
