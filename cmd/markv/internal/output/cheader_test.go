package output

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/markv/markv/internal/testkit"
)

func TestIdentifier(t *testing.T) {
	t.Parallel()
	for path, want := range map[string]string{
		"out/sky.frag.spv": "sky_frag_spv",
		"3d-sky.markv":     "markv_3d_sky_markv",
		"__a*/b */ é.c":    "u00e9_c",
		"水.spv":            "u6c34_spv",
		"火.spv":            "u706b_spv",
		"caf\xe9.spv":      "caf_xe9_spv",
		"static.cast":      "markv_static_cast",
		"log":              "markv_log",
		"-":                "markv_data",
	} {
		if got := CIdentifier(path); got != want || CheckCName(got) != nil {
			t.Errorf("%q gives %q, want %q", path, got, want)
		}
	}
}

func TestHeaderRefusesWhatWouldNotCompile(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"", "1a", "a-b", "a[1]; int b", "é", "class", "size_t", "__x", "_Bool"} {
		if _, err := CHeader(name, []byte{1}); err == nil {
			t.Errorf("%q is accepted", name)
		}
	}
	if _, err := CHeader("a", nil); err == nil {
		t.Error("an empty array is accepted")
	}
}

func TestHeaderCompilesWithoutWarnings(t *testing.T) {
	t.Parallel()
	const program = `#include "used.h"
#include "used.h"
#include "unused.h"
#include <stdio.h>
int main(void) { return fwrite(used, 1, used_size, stdout) != sizeof used; }
`
	data := make([]byte, 259)
	for i := range data {
		data[i] = byte(i)
	}
	dir := t.TempDir()
	for _, name := range []string{"used", "unused"} {
		header, err := CHeader(name, data)
		if err := errors.Join(err, os.WriteFile(filepath.Join(dir, name+".h"), header, 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	for _, compiler := range []string{"cc -xc -std=c89", "c++ -xc++ -std=c++11", "clang-22 -xc -std=c23", "clang-22 -xc++ -std=c++23"} {
		t.Run(compiler, func(t *testing.T) {
			args := strings.Fields(compiler + " -Wall -Wextra -Wunused-const-variable -pedantic -Werror -I. -o program -")
			compile := exec.Command(testkit.Tool(t, args[0]), args[1:]...)
			compile.Dir, compile.Stdin = dir, strings.NewReader(program)
			if out, err := compile.CombinedOutput(); err != nil {
				t.Fatalf("%v\n%s", err, out)
			}
			if got, err := exec.Command(filepath.Join(dir, "program")).Output(); err != nil || !bytes.Equal(got, data) {
				t.Errorf("the program wrote %x, %v", got, err)
			}
		})
	}
}
