package pack

import (
	"errors"
	"fmt"
	"io"

	"github.com/markv/markv/internal/format"
)

// readAt reads n bytes, into buffer if it has room.
func (r *Reader) readAt(buffer []byte, at int64, n int) ([]byte, error) {
	if n > 0 && at+int64(n) > r.size {
		return nil, errEndsTooSoon()
	}
	if cap(buffer) < n {
		buffer = make([]byte, n)
	}
	if got, err := r.src.ReadAt(buffer[:n], at); got < n && errors.Is(err, io.EOF) {
		return nil, errEndsTooSoon()
	} else if got < n {
		return nil, fmt.Errorf("unreadable: %w", err)
	}
	return buffer[:n], nil
}

func errEndsTooSoon() error { return fmt.Errorf("%w: the file ends too soon", ErrCorrupt) }

// readSealed reads n bytes that end with their checksum, and returns the others.
func (r *Reader) readSealed(buffer []byte, at int64, n int) ([]byte, error) {
	sealed, err := r.readAt(buffer, at, n)
	if err != nil {
		return nil, err
	}
	return format.Unseal(sealed)
}

// about names the part that an error of readAt or of package packfile describes.
func about(part string, err error) error { return fmt.Errorf("%s is %w", part, err) }
