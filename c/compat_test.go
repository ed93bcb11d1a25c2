package c_test

import (
	"bytes"
	"testing"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/model"
)

func TestFrozenFiles(t *testing.T) {
	t.Parallel()
	for _, shelf := range testkit.Shelves {
		t.Run(shelf.Folder, func(t *testing.T) {
			thaw := testkit.NewThaw(t, shelf)
			if shelf.Dictionaries {
				thawWithZstd(t, thaw)
			} else {
				thawWithHeader(t, thaw)
			}
			thaw.Check()
		})
	}
}

func thawWithHeader(t *testing.T, thaw *testkit.Thaw) {
	d := startDriver(t, optimised, assert.Must(model.Load(thaw.Model())))
	for _, file := range thaw.Files() {
		if file.Stream != nil {
			thaw.Decoded(file.Name, []byte(d.stream(file.Stream).data))
		} else {
			thawPack(thaw, file.Name, likeGo(d.stack(file.Stack)...))
		}
	}
}

// The program writes a stack's entries end to end, so Go's listing says where each one stops.
func thawWithZstd(t *testing.T, thaw *testkit.Thaw) {
	read := readerWithZstd(t)
	for _, file := range thaw.Files() {
		data, complaint := read(file.Stack...)
		assert.Equal(t, complaint, "")
		rest := bytes.NewBuffer(data)
		for entry, err := range assert.Must(openStack(file.Stack, nil)).Entries() {
			must(t, err)
			thaw.Decoded(file.Name+"/"+entry.Name, rest.Next(entry.Size))
		}
		assert.Equal(t, rest.Len(), 0)
	}
}

func thawPack(thaw *testkit.Thaw, pack string, reports []report) {
	name, key, attributes := pack, "", 0
	for _, r := range reports {
		switch r.label {
		case labelName:
			name, attributes = pack+"/"+r.data, 0
		case labelKey:
			key = r.data
		case labelValue:
			thaw.Attribute(name, attributes, key, []byte(r.data))
			attributes++
		case labelData:
			thaw.Decoded(name, []byte(r.data))
		case labelFailed:
			thaw.Decoded(name+" failed", nil)
		}
	}
}
