package imagepack

import (
	"fmt"
	"io"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/markv/markv/offload"
)

// ContainerInputs returns an entry for each image that [offload.Scan] finds in a file, in the folder
// name. A bundle's entries are taken whole, so that it can be rebuilt. The entries read from r,
// but those of a compressed bundle keep it in memory; maxSize bounds such a bundle, and each image.
func ContainerInputs(name string, r io.ReaderAt, size, maxSize int64) ([]Input, error) {
	var inputs []Input
	for image, err := range offload.Scan(r, size, offload.ScanOptions{MaxSize: maxSize, WholeEntries: true}) {
		if err != nil {
			return nil, err
		}
		in := Input{Name: path.Join(name, image.FileName(len(inputs))), Read: image.Bytes}
		in.setTarget(image)
		if image.Slot != nil {
			in.setSlot(*image.Slot)
		}
		inputs = append(inputs, in)
	}
	return inputs, nil
}

func (in *Input) setTarget(image offload.Image) {
	for _, pair := range [][2]string{{keyOffloadKind, image.OffloadKind}, {keyTriple, image.Triple}, {keyProcessor, image.Processor}} {
		if pair[1] != "" {
			in.set(pair[0], pair[1])
		}
	}
	for _, key := range slices.Sorted(maps.Keys(image.Strings)) {
		in.set(escapeKey(key), image.Strings[key])
	}
}

// escapeKey keeps a container's string from passing for one of this package's attributes.
func escapeKey(key string) string {
	switch first, _, _ := strings.Cut(key, "."); first {
	case keyOffloadKind, "bundle", "sycl", "string":
		return "string." + key
	}
	return key
}

// setSlot records an entry's place. The first entry also speaks for the whole bundle.
func (in *Input) setSlot(slot offload.Slot) {
	in.set(keyID, slot.ID)
	in.set(keyIndex, strconv.Itoa(slot.Index))
	if slot.Bundle > 0 {
		in.set(keyBundle, strconv.Itoa(slot.Bundle))
	}
	if slot.Index > 0 {
		return
	}
	if slot.Align > 1 {
		in.set(keyAlign, strconv.FormatInt(slot.Align, 10))
	}
	if slot.Compression.Method != "" {
		in.set(keyMethod, string(slot.Compression.Method))
		in.set(keyVersion, strconv.Itoa(slot.Compression.Version))
	}
}

// TableInputs returns an entry for each of [offload.Table.Files], in the folder name.
// As entries, a row's properties and symbols are compressed, and shared where rows repeat them.
func TableInputs(name string, table offload.Table) ([]Input, error) {
	files, err := table.Files("")
	if err != nil {
		return nil, err
	}
	inputs, row := make([]Input, len(files)), 0
	for i, file := range files {
		inputs[i] = Input{Name: path.Join(name, file.Name), Read: func() ([]byte, error) { return file.Data, nil }}
		if strings.HasPrefix(file.Name, fmt.Sprintf("image%d.", row)) { // a row's code comes first
			inputs[i].set(keyRow, strconv.Itoa(row))
			row++
		}
	}
	titles := make([]string, len(table.Columns))
	for i, column := range table.Columns {
		titles[i] = string(column)
	}
	inputs[len(inputs)-1].set(keyColumns, strings.Join(titles, "|"))
	return inputs, nil
}
