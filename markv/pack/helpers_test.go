package pack_test

import (
	"bytes"
	"testing"

	"github.com/markv/markv/internal/testenv"
	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/markv/pack/packer"
)

func check(t testing.TB, err error) {
	if err != nil {
		t.Helper()
		t.Fatal(err)
	}
}

func inputOf(name string, data []byte, attributes ...pack.Attribute) packer.Input {
	return packer.Input{Name: name, Attributes: attributes, Read: func() ([]byte, error) { return data, nil }}
}

func inputsOf(modules []testenv.Module) (inputs []packer.Input) {
	for _, module := range modules {
		inputs = append(inputs, inputOf(module.Name, module.Data))
	}
	return inputs
}

func write(t testing.TB, inputs []packer.Input, options ...packer.Option) []byte {
	t.Helper()
	var file bytes.Buffer
	check(t, packer.Write(&file, inputs, options...))
	return file.Bytes()
}

func open(t testing.TB, file []byte, options ...pack.Option) *pack.Reader {
	r, err := pack.NewReader(bytes.NewReader(file), int64(len(file)), options...)
	check(t, err)
	return r
}
