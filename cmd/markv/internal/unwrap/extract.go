package unwrap

import (
	"io"
	"iter"

	"github.com/markv/markv/cmd/markv/internal/output"
)

// Extract writes the items of one file, but for empty ones, and returns their number and size.
// It writes nothing until it has had them all without an error.
func Extract(items iter.Seq2[Item, error], folder output.SetFolder) (count int, size int64, _ error) {
	var store Store
	defer store.Close()
	var names []string
	var contents []*io.SectionReader
	for item, err := range items {
		if err == nil && item.Size == 0 {
			continue
		}
		content := item.Open()
		if err == nil && item.Offset < 0 {
			content, err = store.Keep(item)
		}
		if err != nil {
			return 0, 0, err
		}
		names = append(names, item.Name)
		contents = append(contents, content)
		size += item.Size
	}
	err := folder.Write(names, func(yield func(output.SetFile, error) bool) {
		for i, name := range names {
			if !yield(output.SetFile{Name: name, Data: contents[i]}, nil) {
				return
			}
		}
	})
	if err != nil {
		return 0, 0, err
	}
	return len(names), size, nil
}
