// Measuring a set as one pack.

package bench

import (
	"bytes"
	"strconv"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/markv/pack/packer"
	"github.com/markv/markv/model"
)

// packMethod is the Method of a Result that is for the whole set as one pack.
const packMethod = "pack"

// preparePack packs the modules at the default level, and reads each back by its name. The reader keeps no base,
// so each read decodes the entry's whole chain, as the first read of a program does.
func preparePack(m *model.Model, version int, modules [][]byte) (*trial, error) {
	inputs := make([]packer.Input, len(modules))
	for i, module := range modules {
		inputs[i] = packer.Input{Name: strconv.Itoa(i), Read: func() ([]byte, error) { return module, nil }}
	}
	write := func(_ int, dst, _ []byte) ([]byte, error) {
		file := bytes.NewBuffer(dst)
		err := packer.Write(file, inputs, packer.WithModel(m), packer.WithFormat(version), packer.WithWorkers(1))
		return file.Bytes(), err
	}
	t := &trial{codec: codecOf(m), name: packMethod, encoding: newTimer(write, make([][]byte, 1))}
	t.encoding.warm = true // by the loose modules, and a pack takes too long to write one more
	var file []byte
	if err := t.encoding.pass(func(_ int, written []byte) { file = bytes.Clone(written) }); err != nil {
		return nil, err
	}
	t.bytes = int64(len(file))

	reader, err := pack.NewReader(bytes.NewReader(file), t.bytes, pack.WithModel(m), pack.WithCacheSize(0), pack.WithMaxSize(format.MaxSize))
	if err != nil {
		return nil, err
	}
	read := func(i int, dst, _ []byte) ([]byte, error) {
		entry, err := reader.Find(inputs[i].Name)
		if err != nil {
			return dst, err
		}
		return entry.Append(dst)
	}
	t.decoding = newTimer(read, modules)
	return t, t.check(modules)
}
