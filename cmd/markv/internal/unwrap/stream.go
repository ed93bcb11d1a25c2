package unwrap

import (
	"bufio"
	"errors"
	"io"
)

// lookAtStream gives a piece the bytes of a decompressor, and looks at it. If the stream breaks,
// it looks at what came before, and returns the error.
func (w *walk) lookAtStream(p *piece, stream io.Reader) error {
	source := bufio.NewReaderSize(&metered{walk: w, source: stream}, headSize)
	// A tar archive needs no seeking, so only one member at a time has to be stored.
	if head, _ := source.Peek(headSize); isTar(head) && len(p.in) < maxDepth {
		if err := w.tarMembers(p, source, nil); err != nil {
			return err
		}
	}
	return w.lookAtCopy(p, source)
}

// lookAtCopy is lookAtStream for bytes that have been counted.
func (w *walk) lookAtCopy(p *piece, source io.Reader) error {
	var store Store
	defer store.Close()
	err := w.fill(&store, source)
	p.SectionReader = store.contents()
	w.look(p)
	return err
}

// fill copies to a store, and returns the source's error. The store's own ends the walk.
func (w *walk) fill(store *Store, source io.Reader) error {
	if w.buffer == nil {
		w.buffer = make([]byte, 256<<10)
	}
	for {
		n, err := source.Read(w.buffer)
		before := store.onDisk
		if _, err := store.Write(w.buffer[:n]); err != nil {
			w.abort(err)
		}
		if w.spendDisk(store.onDisk - before); w.ended {
			return errEnded
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

// A metered reader spends the walk's budget. It repeats its last error, which a Peek would swallow.
type metered struct {
	walk   *walk
	source io.Reader
	err    error
}

func (m *metered) Read(data []byte) (n int, _ error) {
	if m.err == nil {
		n, m.err = m.source.Read(data)
	}
	if !m.walk.spend(int64(n)) {
		return 0, errEnded
	}
	return n, m.err
}

// A cursor is a buffered reader that knows where it is. A decompressor takes no more from it than it needs.
type cursor struct {
	*bufio.Reader
	section *io.SectionReader
}

func newCursor(section *io.SectionReader, bufferSize int) cursor {
	return cursor{bufio.NewReaderSize(section, bufferSize), section}
}

func (c cursor) offset() int64 { return position(c.section) - int64(c.Buffered()) }

func (c cursor) moveTo(offset int64) {
	_, _ = c.section.Seek(offset, io.SeekStart) // it fails only before the start
	c.Reset(c.section)
}

func (c cursor) skip(n int64) {
	if n > int64(c.Buffered()) {
		c.moveTo(c.offset() + n)
	} else {
		_, _ = c.Discard(int(n)) // it cannot fail within the buffer
	}
}

func position(section *io.SectionReader) int64 {
	offset, _ := section.Seek(0, io.SeekCurrent)
	return offset
}
