package report

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// Escape returns text as one line that a terminal cannot take for a command. Control characters,
// invisible ones and bytes that are not UTF-8 are written as in Go.
func Escape(text string) string {
	var escaped strings.Builder
	for text != "" {
		r, n := utf8.DecodeRuneInString(text)
		if strconv.IsGraphic(r) && (r != utf8.RuneError || n > 1) {
			escaped.WriteString(text[:n])
		} else {
			escaped.WriteString(strings.Trim(strconv.Quote(text[:n]), `"`))
		}
		text = text[n:]
	}
	return escaped.String()
}

// EscapeJSON escapes the control and invisible characters that package json leaves in strings.
func EscapeJSON(text string) string {
	hidden := func(r rune) bool { return r >= 0x7F && !strconv.IsGraphic(r) }
	if !strings.ContainsFunc(text, hidden) {
		return text
	}
	var escaped strings.Builder
	for _, r := range text {
		if !hidden(r) {
			escaped.WriteRune(r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(&escaped, `\u%04x`, unit)
		}
	}
	return escaped.String()
}

// Number writes n with its thousands apart: "1,234,567".
func Number[N int | int64](n N) string {
	digits := strconv.FormatInt(int64(n), 10)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Count writes n of a noun whose plural ends in s: "1 module", "1,200 modules".
func Count[N int | int64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + " " + noun
}

// Percent writes part as a share of whole: "12.5%".
func Percent[N int | int64](part, whole N) string {
	if whole == 0 {
		return "-"
	}
	return fmt.Sprintf("%.1f%%", 100*float64(part)/float64(whole))
}

type fileError struct {
	path  string
	cause error
}

func (e *fileError) Error() string { return e.path + ": " + e.cause.Error() }
func (e *fileError) Unwrap() error { return e.cause }

// InFile returns err as "PATH: CAUSE", without the system call that package os would name.
// It returns nil, and an error that has already been through InFile, as they are.
func InFile(path string, err error) error {
	if _, named := errors.AsType[*fileError](err); named || err == nil {
		return err
	}
	switch system := err.(type) { //nolint:errorlint // a wrapper's own words must stay
	case *fs.PathError:
		err = system.Err
	case *os.LinkError:
		err = system.Err
	}
	return &fileError{path, err}
}

// Ratio is a over b, or 0 if b is 0.
func Ratio(a, b int64) float64 {
	if b == 0 {
		return 0
	}
	return float64(a) / float64(b)
}

// ModelID returns a model's id as messages give it.
func ModelID(id uint32) string { return fmt.Sprintf("%08x", id) }
