package main

import (
	"bytes"
	"io/fs"
	"os"
	"path"
	"testing"
)

func TestHeaderIsCurrent(t *testing.T) {
	t.Parallel()
	want, err := join(os.DirFS("../src"))
	if err != nil {
		t.Fatal(err)
	}
	got, err := os.ReadFile("../markv.h")
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(got, want) {
		t.Error("c/markv.h differs from c/src: make the change in c/src, and run `make c/markv.h`")
	}
}

func TestEverySourceIsJoinedOnce(t *testing.T) {
	t.Parallel()
	sources := os.DirFS("../src")
	text, err := fs.ReadFile(sources, outline)
	if err != nil {
		t.Fatal(err)
	}
	err = fs.WalkDir(sources, ".", func(name string, _ fs.DirEntry, err error) error {
		count := bytes.Count(text, []byte(`#include "`+name+`"`))
		if path.Ext(name) == ".h" && name != outline && count != 1 {
			t.Errorf("%s includes %s %d times", outline, name, count)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
