package main

import (
	"bytes"
	"io/fs"
	"maps"
	"os"
	"path"
	"testing"
)

func TestProductsAreCurrent(t *testing.T) {
	t.Parallel()
	for _, p := range products {
		want, err := newJoiner("../src", "../../model").join(p)
		if err != nil {
			t.Fatal(err)
		}
		got, err := os.ReadFile("../" + p.name)
		if err != nil {
			t.Fatal(err)
		}
		if !bytes.Equal(got, want) {
			t.Errorf("c/%s differs from c/src: make the change in c/src, and run `make c/%[1]s`", p.name)
		}
	}
}

func TestEverySourceIsJoined(t *testing.T) {
	t.Parallel()
	joined := map[string]bool{}
	for _, p := range products {
		j := newJoiner("../src", "../../model")
		_, err := j.join(p)
		if err != nil {
			t.Fatal(err)
		}
		maps.Copy(joined, j.joined)
	}
	err := fs.WalkDir(os.DirFS("../src"), ".", func(name string, _ fs.DirEntry, err error) error {
		if path.Ext(name) == ".h" && !joined[name] {
			t.Errorf("no outline includes %s", name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
