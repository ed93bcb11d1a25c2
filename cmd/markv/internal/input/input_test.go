package input

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/markv/markv/cmd/markv/internal/unwrap"
	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/markv"
)

func array(name string) string { return "int " + name + "[] = {0x07230203, 0x10000, 0, 1, 0};\n" }

func TestFind(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, data := range map[string]string{
		"in/b/big-endian": "\x07\x23\x02\x03",
		"in/a.bin":        "\x03\x02\x23\x07",
		"in/fake.SPV":     "not a module",
		"in/one.h":        array("only"),
		"in/b/three.h":    array("x") + array("y") + array("x"),
	} {
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, []byte(data), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		path        string
		text, split bool
		want        []string
	}{
		{"in", false, true, []string{"a.bin", "b/big-endian", "not fake.SPV"}},
		{"in", true, false, []string{"a.bin", "b/big-endian", "b/three.h", "not fake.SPV", "one.h"}},
		{"in", true, true, []string{"a.bin", "b/big-endian", "b/x", "b/y", "b/x-2", "not fake.SPV", "one.h"}},
		{"in/b/three.h", false, true, []string{"x", "y", "x-2"}},
		{"in/fake.SPV", false, false, []string{"fake.SPV"}},
	} {
		var got []string
		search := Search{Match: IsModule, Text: c.text, MaxSize: 100, Modules: true}
		if c.split {
			search.Unwrap = &Unwrapping{
				Opens:  func(class unwrap.Class, _ bool) bool { return class == unwrap.Text },
				Finder: unwrap.Finder{MaxSize: 100},
				Store:  new(unwrap.Store),
			}
		}
		search.Warn = func(err error) {
			path, _, _ := strings.Cut(err.Error(), ": passed over")
			got = append(got, "not "+filepath.Base(path))
		}
		for f, err := range search.Find([]string{c.path}) {
			if got = append(got, f.Name); err != nil {
				t.Error(err)
			}
		}
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Errorf("%s, text %t, split %t: %s", c.path, c.text, c.split, diff)
		}
	}
}

// piped returns standard input, with data on its way.
func piped(t *testing.T, data []byte) File {
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	stdin := os.Stdin
	os.Stdin = reader
	t.Cleanup(func() { os.Stdin = stdin; reader.Close() })
	go func() { _, _ = writer.Write(data); writer.Close() }()
	f, err := Named(Stdin)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestAPipeCanBeReadAgain(t *testing.T) {
	t.Parallel()
	module := testkit.Samples(t)[0].Data
	f := piped(t, module)
	if head, err := f.Head(len(module)); err != nil || !bytes.Equal(head, module[:HeadSize]) {
		t.Errorf("the head has %d bytes, %v", len(head), err)
	}
	if _, err := f.Read(1000); !errors.Is(err, markv.ErrTooLarge) {
		t.Errorf("over the limit: %v", err)
	}
	for range 2 {
		if data, err := f.Read(len(module)); err != nil || !bytes.Equal(data, module) {
			t.Errorf("read %d bytes of %d, %v", len(data), len(module), err)
		}
	}
}

func TestTheLimitIsOfTheModuleAndNotOfItsText(t *testing.T) {
	t.Parallel()
	module, text := testkit.Samples(t)[0].Data, []byte{}
	for _, b := range module {
		text = fmt.Appendf(text, "0x%02x, ", b)
	}
	f := piped(t, text)
	if got, err := (Reader{MaxSize: len(module)}).Read(f); err != nil || !bytes.Equal(got.Data, module) {
		t.Errorf("at the limit: %v", err)
	}
	if _, err := (Reader{MaxSize: len(module) - 1}).Read(f); !errors.Is(err, markv.ErrTooLarge) {
		t.Errorf("over the limit: %v", err)
	}
}
