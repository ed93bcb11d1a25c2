package paths

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestGoingUpFromALinkedWorkingFolder(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows resolves .. by the text of a path")
	}
	root := Canonical(t.TempDir())
	if err := errors.Join(os.MkdirAll(root+"/real/build", 0o777), os.Symlink("real/build", root+"/build")); err != nil {
		t.Fatal(err)
	}
	t.Chdir(root + "/build") // which sets $PWD to the link, as a shell does
	for path, want := range map[string]string{
		"x":                 "build/x",
		"../x":              "real/x",
		"../../build/../x/": "real/x",
		"../../build/x":     "build/x",
	} {
		if got, err := Abs(path); err != nil || got != filepath.Join(root, want) {
			t.Errorf("%s is %s, %v; want %s", path, got, err, want)
		}
	}
	if got := Canonical("new/x"); got != root+"/real/build/new/x" {
		t.Errorf("the canonical path is %s", got)
	}
}

func TestWindowsNames(t *testing.T) {
	t.Parallel()
	var names WindowsNames
	for _, c := range []struct{ name, want string }{
		{"lit/sky.spv", ""},
		{"LIT/sea.spv", ""},
		{"console.spv", ""},
		{"com10/水.spv", ""},
		{"Lit/SKY.spv", `"lit/sky.spv" and`},
		{"lit", `"LIT/sea.spv" and`},
		{"Console.spv/a", `"console.spv" and`},
		{"a/Nul", "device"},
		{"com1.frag.spv", "device"},
		{"lit./a", "ends in"},
		{"a ", "ends in"},
		{"gfx90a:xnack", "character ':'"},
		{"a\tb", `character '\t'`},
		{"caf\xe9", "UTF-8"},
	} {
		err := names.Add(c.name)
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: got %v, want %q", c.name, err, c.want)
		}
	}
}
