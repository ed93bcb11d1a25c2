package crashes

import (
	"errors"
	"fmt"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

// placeholder stands for the module's file in a command.
const placeholder = "{}"

// On Windows a backslash parts folders, and only double quotes are understood.
const onWindows = runtime.GOOS == "windows"

// A Command is a program and its arguments, with a place for a module's file.
type Command struct {
	words []string
	stdin bool // the module is the program's standard input
}

// ParseCommand splits a line into words as a shell would, but expands nothing.
// {} stands for the module's file, and "< {}" at the end makes that standard input.
// With neither, the file is the last argument.
func ParseCommand(line string) (Command, error) {
	var c Command
	if redirection := stdinRedirection.FindStringIndex(line); redirection != nil {
		line = line[:redirection[0]]
		c.stdin = true
	}
	var err error
	if c.words, err = splitWords(line, !onWindows); err != nil {
		return c, err
	}
	if len(c.words) == 0 {
		return c, errors.New("no program is named")
	}
	hasPlace := slices.ContainsFunc(c.words, func(word string) bool { return strings.Contains(word, placeholder) })
	if !hasPlace && !c.stdin {
		c.words = append(c.words, placeholder)
	}
	return c, nil
}

var stdinRedirection = regexp.MustCompile(`<\s*\{\}\s*$`)

// splitWords parts a line at blanks outside quotes. If hasEscapes, a backslash works as in a POSIX shell.
func splitWords(line string, hasEscapes bool) (words []string, err error) {
	var word []byte // nil between words
	var quote byte  // that is open, or 0
	for i := 0; i < len(line); i++ {
		char := line[i]
		if quote == 0 && strings.IndexByte(" \t\r\n", char) >= 0 {
			if word != nil {
				words = append(words, string(word))
			}
			word = nil
			continue
		}
		if word == nil {
			word = []byte{}
		}
		switch {
		case char == '\\' && hasEscapes && i+1 < len(line) && canEscape(quote, line[i+1]):
			i++
			word = append(word, line[i])
		case quote != 0 && char == quote:
			quote = 0
		case quote == 0 && (char == '"' || char == '\''):
			quote = char
		case quote == 0 && strings.IndexByte("|&;<>", char) >= 0:
			return nil, fmt.Errorf("%c needs a shell, and none is run: quote it, or name a script", char)
		default:
			word = append(word, char)
		}
	}
	if quote != 0 {
		return nil, fmt.Errorf("a %c is not closed", quote)
	}
	if word != nil {
		words = append(words, string(word))
	}
	return words, nil
}

func canEscape(quote, char byte) bool {
	return quote == 0 || quote == '"' && strings.IndexByte("\"\\$`", char) >= 0
}

// Program returns the command's first word.
func (c Command) Program() string { return c.words[0] }

// wordsFor returns the program and its arguments for the module at path.
func (c Command) wordsFor(path string) []string {
	words := slices.Clone(c.words)
	for i, word := range words {
		words[i] = strings.ReplaceAll(word, placeholder, path)
	}
	return words
}

// Line returns what to type into a shell to run the command on the module at path.
func (c Command) Line(path string) string {
	words := c.wordsFor(path)
	for i, word := range words {
		words[i] = quoted(word)
	}
	if c.stdin {
		words = append(words, "<", quoted(path))
	}
	return strings.Join(words, " ")
}

var plainWord = regexp.MustCompile(`^[\w./:=+,@-]+$`)

func quoted(word string) string {
	switch {
	case plainWord.MatchString(word):
		return word
	case !onWindows:
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	case plainWord.MatchString(strings.ReplaceAll(word, `\`, "/")):
		return word
	}
	return `"` + strings.ReplaceAll(word, `"`, `\"`) + `"`
}
