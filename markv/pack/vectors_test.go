package pack_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/internal/testkit/stacks"
	"github.com/markv/markv/internal/testkit/vectors"
	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/model"
)

// firstRefusal reads all of a pack.
func firstRefusal(file []byte, options ...pack.Option) error {
	r, err := pack.NewReader(bytes.NewReader(file), int64(len(file)), options...)
	if err != nil {
		return err
	}
	for entry, err := range r.Entries() {
		if err != nil {
			return err
		}
		if _, err := entry.Attributes(); err != nil {
			return err
		}
		if _, err := entry.Append(nil); err != nil {
			return err
		}
	}
	return nil
}

func TestVectors(t *testing.T) {
	t.Parallel()
	withModel := pack.WithModel(assert.Must(model.Load(vectors.Model())))
	for _, v := range slices.Concat(vectors.Packs(), vectors.PacksWithModels(), vectors.PacksToVerify(), vectors.PacksToDecompress()) {
		v.Check(t, firstRefusal(v.File, withModel))
		v.Check(t, firstRefusal(v.File, withModel, pack.WithCacheSize(0)))
	}
}

// readStack finds or lists what a vector asks for, and writes it as the vector's Want.
func readStack(v vectors.Stack, options ...pack.Option) (text string, err error) {
	r, err := stacks.Open(v.Files(), options...)
	if err != nil {
		return "", err
	}
	entries := r.Entries()
	if v.Find != "" {
		entries = func(yield func(pack.Entry, error) bool) { yield(r.Find(v.Find)) }
	}
	var read []string
	for entry, err := range entries {
		if err != nil {
			return "", err
		}
		data, err := entry.Append(nil)
		if err != nil {
			return "", err
		}
		read = append(read, entry.Name+"="+string(data))
	}
	return strings.Join(read, " "), nil
}

func TestStackVectors(t *testing.T) {
	t.Parallel()
	withModel := pack.WithModel(assert.Must(model.Load(vectors.Model())))
	for _, v := range vectors.Stacks() {
		for _, cacheSize := range []int{0, 1 << 20} {
			got, err := readStack(v, withModel, pack.WithCacheSize(cacheSize))
			v.Check(t, err)
			if v.Want != "" && got != v.Want {
				t.Errorf("%s: got %q, want %q", v.Name, got, v.Want)
			}
		}
	}
}

func TestARowThatIsTooNewLosesOnlyItsEntry(t *testing.T) {
	t.Parallel()
	for _, v := range vectors.PacksWithLaterRows() {
		var read []string
		for entry, err := range open(t, v.File).Entries() {
			assert.NoError(t, err)
			data, err := entry.Append(nil)
			if len(read) == 1 {
				v.Check(t, err)
			}
			read = append(read, string(data))
		}
		assert.Equal(t, read, []string{"hi", "", "hi"})
	}
}

func TestExamplePackOfTheFormat(t *testing.T) {
	t.Parallel()
	example := vectors.ReadExample(t, "../../docs/format.md", vectors.PackExample)
	r := open(t, example.File)
	assert.Equal(t, r.Len(), 2)
	for name, attributes := range map[string][]pack.Attribute{"a.txt": nil, "b.txt": {{Key: "k", Value: []byte("v")}}} {
		entry, err := r.Find(name)
		assert.NoError(t, err)
		assert.Equal(t, string(assert.Must(entry.Append(nil))), "hi")
		assert.Equal(t, assert.Must(entry.Attributes()), attributes)
	}

	const namesAt, rowsEnd = 57, 70
	var fields []string
	for _, row := range example.Rows {
		fields = append(fields, vectors.Fields(row[1])...)
	}
	assert.Equal(t, vectors.Pack(fields), example.File[namesAt:rowsEnd])
}
