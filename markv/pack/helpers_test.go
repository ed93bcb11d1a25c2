package pack_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/internal/testkit/stacks"
	"github.com/markv/markv/internal/testkit/variants"
	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/markv/pack/packer"
)

func inputOf(name string, data []byte, attributes ...pack.Attribute) packer.Input {
	return packer.Input{Name: name, Attributes: attributes, Read: func() ([]byte, error) { return data, nil }}
}

func inputsOf(modules []testkit.Module) (inputs []packer.Input) {
	for _, module := range modules {
		inputs = append(inputs, inputOf(module.Name, module.Data))
	}
	return inputs
}

func write(t testing.TB, inputs []packer.Input, options ...packer.Option) []byte {
	t.Helper()
	var file bytes.Buffer
	assert.NoError(t, packer.Write(&file, inputs, options...))
	return file.Bytes()
}

func open(t testing.TB, file []byte, options ...pack.Option) *pack.Reader {
	r, err := pack.NewReader(bytes.NewReader(file), int64(len(file)), options...)
	assert.NoError(t, err)
	return r
}

// stackOf opens packs one over the other, the lowest first.
func stackOf(t testing.TB, files ...[]byte) *pack.Reader {
	r, err := stacks.Open(files)
	assert.NoError(t, err)
	return r
}

func wantError(t testing.TB, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// wantContents checks that a pack holds the inputs and no more, both by name and by walking.
func wantContents(t testing.TB, r *pack.Reader, inputs []packer.Input) {
	t.Helper()
	left := map[string][]byte{}
	for _, input := range inputs {
		left[input.Name], _ = input.Read()
		e, err := r.Find(input.Name)
		assert.NoError(t, err)
		data, err := e.Append([]byte("kept"))
		assert.NoError(t, err)
		if string(data) != "kept"+string(left[input.Name]) || e.Size != len(left[input.Name]) {
			t.Errorf("%s came back wrong", input.Name)
		}
		attributes, err := e.Attributes()
		assert.NoError(t, err)
		if diff := cmp.Diff(input.Attributes, attributes, cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("attributes of %s: %s", input.Name, diff)
		}
	}
	assert.NoError(t, r.Walk(func(e pack.Entry, data []byte, err error) error {
		if want, ok := left[e.Name]; !ok || !bytes.Equal(data, want) {
			t.Errorf("Walk gave a wrong %q", e.Name)
		}
		delete(left, e.Name)
		return err
	}))
	if len(left) > 0 || r.Len() != len(inputs) {
		t.Errorf("Walk missed %d of %d entries; want %d", len(left), r.Len(), len(inputs))
	}
}

func sample(t testing.TB, name string) []byte {
	data, err := os.ReadFile(filepath.Join(testkit.Root(), "testdata", "shaders", name))
	assert.NoError(t, err)
	return data
}

func generatorOf(t testing.TB, names ...string) *variants.Generator {
	var shaders [][]byte
	for _, name := range names {
		shaders = append(shaders, sample(t, name))
	}
	g, err := variants.New(shaders)
	assert.NoError(t, err)
	return g
}

// variantsOf returns n variants of sample shaders.
func variantsOf(t testing.TB, n int, names ...string) (inputs []packer.Input) {
	g := generatorOf(t, names...)
	for i := range n {
		module, err := g.Module(i)
		assert.NoError(t, err)
		inputs = append(inputs, inputOf(g.Name(i), module))
	}
	return inputs
}

func variantInputs(t testing.TB, n int) []packer.Input {
	return variantsOf(t, n, "variants/material.cutout.frag.spv", "glsl/clouds.frag.spv")
}

// mixedInputs makes a small pack with each kind of entry.
func mixedInputs(t testing.TB) []packer.Input {
	inputs := variantsOf(t, 4, "glsl/sprite.vert.spv")
	for i := range inputs {
		inputs[i].Name = fmt.Sprintf("sprite/%d.vert.spv", i)
	}
	inputs[1].Attributes = []pack.Attribute{{Key: "target", Value: []byte("gfx90a")}, {}, {Key: "target", Value: []byte{0, 0xFF}}}
	twin, _ := inputs[2].Read()
	return append(inputs,
		inputOf("twin.spv", twin, pack.Attribute{Key: "own"}),
		inputOf("magic.spv", []byte("\x03\x02\x23\x07")),
		inputOf("text", bytes.Repeat([]byte("words and more "), 20)),
		inputOf("short", []byte("no gain")),
		inputOf("empty", nil))
}
