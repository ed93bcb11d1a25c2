package input

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"

	"github.com/markv/markv/cmd/markv/internal/report"
)

const maxListSize = 256 << 20

// ExpandLists replaces each "@FILE" that comes before "--" with the lines of FILE, one argument to a line,
// or a flag and its value. Lists do not nest. protect is told of each, as it is an input.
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
	flagsEnded := false
	for line := range strings.FieldsFuncSeq(string(text), func(r rune) bool { return r == '\n' || r == '\r' }) {
		if strings.TrimSpace(line) == "" {
			continue
		}
		arg := argument(line)
		flagsEnded = flagsEnded || arg == "--"
		if flagsEnded {
			args = append(args, arg)
			continue
		}
		parts, err := splitFlag(arg)
		if err != nil {
			return nil, f.Wrap(fmt.Errorf("the line %q %w", line, err))
		}
		args = append(args, parts...)
	}
	return args, nil
}

var (
	// flagAndRest matches a flag, what parts it from the rest of its line, and that rest.
	// -f and -v take no value, so another letter may follow them.
	flagAndRest = regexp.MustCompile(`^(--[a-z][a-z0-9-]*|-[fv]*[a-zA-Z])([ \t]+|=)[ \t]*(.+)$`)
	// quotedFlagAndRest matches what argument leaves of a line such as "-o" "out.mvp".
	quotedFlagAndRest = regexp.MustCompile(`^-[a-zA-Z0-9-]+["'][ \t]`)

	errAmbiguousLine = errors.New("could be one argument or several; give each a line of its own, or put quotes around the flag's value")
)

// splitFlag reads a line such as -o out.mvp as a shell would. As one argument it would name the file " out.mvp".
func splitFlag(arg string) ([]string, error) {
	if quotedFlagAndRest.MatchString(arg) {
		return nil, errAmbiguousLine
	}
	match := flagAndRest.FindStringSubmatch(arg)
	if match == nil {
		return []string{arg}, nil
	}
	flag, joint, rest := match[1], match[2], match[3]
	value, quoted := unquote(rest)
	switch {
	case quoted && strings.Contains(value, rest[:1]+" "):
		return nil, errAmbiguousLine
	case joint == "=":
		return []string{flag + joint + value}, nil
	case !quoted && strings.ContainsAny(value, " \t"):
		return nil, errAmbiguousLine
	}
	return []string{flag, value}, nil
}

// unquote drops a pair of quotes around text, and reports whether there was one.
func unquote(text string) (string, bool) {
	last := len(text) - 1
	if last <= 0 || text[0] != text[last] || text[0] != '"' && text[0] != '\'' {
		return text, false
	}
	return strings.ReplaceAll(text[1:last], `'\''`, `'`), true // as Ninja writes an apostrophe
}

// argument drops the spaces that editors leave around a line, and the quotes that build tools put there,
// unless they are part of a file's name.
func argument(line string) string {
	bare, _ := unquote(strings.Trim(line, " \t"))
	if bare != line {
		if _, err := os.Lstat(line); err == nil {
			return line
		}
	}
	return bare
}
