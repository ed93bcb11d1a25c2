package paths

import (
	"io/fs"
	"os"
)

// Identities remembers files by what they are, not by their paths: a link, or a name in other letter case,
// may be the same file. The zero value is empty.
type Identities struct{ files map[stamp][]labelled }

// A stamp narrows the files that os.SameFile has to compare.
type stamp struct{ size, time int64 }

func stampOf(info fs.FileInfo) stamp { return stamp{info.Size(), info.ModTime().UnixNano()} }

type labelled struct {
	label string
	info  fs.FileInfo
}

// Add remembers a file under a label.
func (s *Identities) Add(label string, info fs.FileInfo) {
	if s.files == nil {
		s.files = map[stamp][]labelled{}
	}
	s.files[stampOf(info)] = append(s.files[stampOf(info)], labelled{label, info})
}

// Find returns the label of a file that was added and has not changed since.
func (s *Identities) Find(info fs.FileInfo) (label string, found bool) {
	for _, file := range s.files[stampOf(info)] {
		if os.SameFile(file.info, info) {
			return file.label, true
		}
	}
	return "", false
}
