package extract

import "github.com/markv/markv/cmd/markv/internal/output"

// Extract writes the file's items, but for empty ones, and returns their number and size.
// It writes nothing until the whole file has been searched without an error.
func (s *Source) Extract(folder output.SetFolder) (count int, size int64, err error) {
	var names []string
	var ready []Item // all but those that would keep a decompressed bundle in memory
	for item, err := range s.Items() {
		if err != nil {
			return 0, 0, err
		}
		if item.Size > 0 {
			names, size = append(names, item.Name), size+item.Size
		}
		if item.Size > 0 && !item.compressed() {
			ready = append(ready, item)
		}
	}
	err = folder.Write(names, func(yield func(output.SetFile, error) bool) {
		for _, item := range ready {
			if !yield(output.SetFile{Name: item.Name, Data: item.Open()}, nil) {
				return
			}
		}
		if len(ready) == len(names) {
			return
		}
		for item, err := range s.images() {
			if err != nil {
				yield(output.SetFile{}, err)
			} else if item.Size > 0 && item.compressed() && !yield(output.SetFile{Name: item.Name, Data: item.Open()}, nil) {
				return
			}
		}
	})
	if err != nil {
		return 0, 0, s.file.Wrap(err)
	}
	return len(names), size, nil
}

func (it Item) compressed() bool { return it.Image != nil && it.Offset < 0 }
