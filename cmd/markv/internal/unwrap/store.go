package unwrap

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"

	"github.com/markv/markv/cmd/markv/internal/paths"
)

// storeMemory is how much a Store holds before it moves to a file.
const storeMemory = 8 << 20

// A Store holds bytes in memory while they are few, and then in a temporary file. Its zero value is ready.
// Once writing is over, it may be read from several goroutines at once.
type Store struct {
	memory []byte
	file   *os.File
	size   int64
	onDisk int64 // less the holes, and what was in memory at first
}

// Keep copies an item, and returns a reader of the copy, which is good until the Store is closed.
func (s *Store) Keep(item Item) (*io.SectionReader, error) {
	start := s.size
	_, err := io.CopyN(s, item.Open(), item.Size)
	return io.NewSectionReader(s, start, item.Size), err
}

// Write appends to the store.
func (s *Store) Write(data []byte) (int, error) {
	if s.file == nil && len(s.memory)+len(data) <= storeMemory {
		s.memory = append(s.memory, data...)
	} else if err := s.spill(data); err != nil {
		return 0, fmt.Errorf("writing a temporary file: %w", err)
	}
	s.size += int64(len(data))
	return len(data), nil
}

func (s *Store) spill(data []byte) (err error) {
	if s.file == nil {
		if s.file, err = createNameless(); err != nil {
			return err
		}
		if _, err := s.file.Write(s.memory); err != nil {
			return err
		}
		s.memory = nil
	}
	// Zeros become a hole, so that padding and most bombs cost no disk.
	if bytes.Count(data, []byte{0}) == len(data) {
		return s.file.Truncate(s.size + int64(len(data)))
	}
	s.onDisk += int64(len(data))
	_, err = s.file.WriteAt(data, s.size)
	return err
}

// createNameless makes a file that the system removes when it is closed, however the process ends.
func createNameless() (*os.File, error) {
	const flags = os.O_RDWR | os.O_CREATE | os.O_EXCL
	name := filepath.Join(os.TempDir(), paths.TemporaryName())
	if runtime.GOOS == "windows" {
		const deleteOnClose = 0x04000000 // FILE_FLAG_DELETE_ON_CLOSE
		return os.OpenFile(name, flags|deleteOnClose, 0o600)
	}
	file, err := os.OpenFile(name, flags, 0o600)
	if err != nil {
		return nil, err
	}
	return file, os.Remove(name)
}

// ReadAt reads what has been written.
func (s *Store) ReadAt(data []byte, offset int64) (int, error) {
	if s.file != nil {
		return s.file.ReadAt(data, offset)
	}
	return bytes.NewReader(s.memory).ReadAt(data, offset)
}

// Close gives up the temporary file, if there is one.
func (s *Store) Close() {
	if s.file != nil {
		s.file.Close()
	}
}

func (s *Store) contents() *io.SectionReader { return io.NewSectionReader(s, 0, s.size) }
