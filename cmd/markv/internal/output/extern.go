package output

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/markv/markv/cmd/markv/internal/report"
)

// This file writes an array as a pair: a source file that defines it once, and a header that declares it.

var errForeignHeader = errors.New("already exists, and is not a header that markv wrote; remove it, or choose another output")

// declarations stand in both files, so that the source need not spell the header's name. They hold no length,
// so the header stays the same when the data changes, and no brace, since CHeaderData looks for the first.
const declarations = cHeaderRemark + `
#include <stddef.h>

#ifdef __cplusplus
extern "C" const size_t %[1]s_size;
extern "C" const unsigned char %[1]s[];
#else
extern const size_t %[1]s_size;
extern const unsigned char %[1]s[];
#endif
`

const definitions = `
const size_t %[1]s_size = %[2]d;

const unsigned char %[1]s[%[2]d] = {
`

// IsCSource reports whether a path is named as a C or C++ source file.
func IsCSource(path string) bool {
	return slices.Contains([]string{".c", ".cc", ".cpp", ".cxx"}, strings.ToLower(filepath.Ext(path)))
}

// HeaderBeside returns the path of the header that goes with a source file.
func HeaderBeside(source string) string {
	return strings.TrimSuffix(source, filepath.Ext(source)) + ".h"
}

// CheckExtern is Check for a source file and the header beside it. The user has not named that header,
// so even Overwrite replaces only one that markv wrote.
func (f *Files) CheckExtern(source string) error {
	if err := f.Check(source, Text); err != nil {
		return err
	}
	path := HeaderBeside(source)
	if old := start(path); len(old) > 0 && !IsCHeader(old) {
		return report.InFile(path, errForeignHeader)
	}
	return f.Check(path, Text)
}

// start returns the first bytes of a regular file, enough for a whole header of declarations, or nil if there is none.
func start(path string) []byte {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return []byte{0} // there is a file, but not one known to be ours
	}
	defer file.Close()
	head, _ := io.ReadAll(io.LimitReader(file, 4096))
	return head
}

// WriteExtern writes a source file that defines the array NAME and its length NAME_size, and the header beside it.
// A header that would not change keeps its time, so that a build does not compile its includers again.
func (f *Files) WriteExtern(source, name string, data []byte) error {
	if err := checkArray(name, data); err != nil {
		return report.InFile(source, err)
	}
	if err := f.CheckExtern(source); err != nil {
		return err
	}
	header := fmt.Appendf(nil, declarations, name)
	text := fmt.Appendf(make([]byte, 0, 7*len(data)+1024), declarations+definitions, name, len(data))
	text = append(appendElements(text, data), "};\n"...)

	// The header is written once the source is whole, and before that takes its name. So a full disk leaves neither.
	path := HeaderBeside(source)
	old := start(path)
	made := false
	err := f.create(source, Text, func(w io.Writer) error {
		if _, err := w.Write(text); err != nil || bytes.Equal(old, header) {
			return err
		}
		fresh := len(absent(path)) > 0
		err := f.Write(path, Text, header)
		made = fresh && err == nil
		return err
	})
	if err != nil && made {
		os.Remove(path)
	}
	return err
}
