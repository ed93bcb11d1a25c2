// One pack of a stack: reading its file, and the rules by which it goes on other packs ("Stacking").

package stack

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/packfile"
)

// A Layer is one pack. It never changes, and has the same place in each stack that it is part of.
type Layer struct {
	packfile.Header
	Place int // 0 for the lowest
	First int // the number in the stack of its first entry

	src     io.ReaderAt
	size    int64
	stackID uint64 // of the stack that it is the top of. A pack of format 1 has none
	footing int    // the entries that its links to packs below may name
}

// End returns the number after that of the pack's last entry.
func (l *Layer) End() int { return l.First + l.Entries }

func openLayer(src io.ReaderAt, size int64, salvage bool) (*Layer, error) {
	l := &Layer{src: src, size: size}
	start, err := l.readAt(nil, 0, int(min(max(size, 0), packfile.MaxHeaderSize)))
	if err != nil {
		return nil, err
	}
	if l.Header, err = packfile.ParseHeader(start); err != nil {
		return nil, err
	}
	if size != l.Size() && (!salvage || size < l.IndexAt()) {
		return nil, fmt.Errorf("pack is %w: it has %d bytes and should have %d", format.ErrCorrupt, size, l.Size())
	}
	return l, nil
}

// standOn gives the pack its place on top of others, or refuses to.
func (l *Layer) standOn(below []*Layer) error {
	switch {
	case l.Kind == packfile.Whole && len(below) == 0:
		l.stackID = l.ID
		return nil
	case l.Kind == packfile.Whole:
		return fmt.Errorf("%w: the pack is whole, and only an overlay goes over another", format.ErrWrongBase)
	case len(below) == 0:
		return fmt.Errorf("%w: the pack is an overlay, and the pack that it was made over is missing", format.ErrWrongBase)
	}

	// The first overlay says what the id of a pack of format 1 is, and its marks hold that pack to it.
	lowest := below[0]
	first := l
	if len(below) > 1 {
		first = below[1]
	}
	idOf := func(top *Layer) uint64 {
		if top.Version == 1 {
			return first.BelowID
		}
		return top.stackID
	}
	top := below[len(below)-1]
	for _, candidate := range slices.Backward(below) {
		if idOf(candidate) != l.BelowID {
			continue
		}
		if candidate.Version == 1 && !packfile.IsMarked(&lowest.Header, &first.Header) {
			break
		}
		if candidate != top && l.Kind == packfile.Update {
			return fmt.Errorf("%w: the overlay is an update, so it goes straight on the packs that it was made over", format.ErrWrongBase)
		}
		l.Place = len(below)
		l.First = top.End()
		l.footing = candidate.End()
		l.stackID = packfile.StackID(idOf(top), &l.Header)
		return l.checkAgainst(lowest, candidate)
	}
	return fmt.Errorf("%w: the overlay was made over other packs than those given", format.ErrWrongBase)
}

func (l *Layer) checkAgainst(lowest, footingTop *Layer) error {
	marks := 0
	if footingTop.Version == 1 {
		marks = footingTop.Blocks()
	}
	switch {
	case l.Model != lowest.Model || l.ModelSize > 0:
		return fmt.Errorf("overlay is %w: it has a model of its own", format.ErrCorrupt)
	case l.Marks != marks:
		return fmt.Errorf("overlay is %w: it has the wrong number of marks", format.ErrCorrupt)
	case l.End() > packfile.MaxEntries:
		return fmt.Errorf("a stack of %d entries is %w of %d", l.End(), format.ErrTooLarge, packfile.MaxEntries)
	}
	return nil
}

// readAt reads n bytes, into buffer if it has room.
func (l *Layer) readAt(buffer []byte, at int64, n int) ([]byte, error) {
	if n > 0 && at+int64(n) > l.size {
		return nil, errEndsTooSoon()
	}
	if cap(buffer) < n {
		buffer = make([]byte, n)
	}
	if got, err := l.src.ReadAt(buffer[:n], at); got < n && errors.Is(err, io.EOF) {
		return nil, errEndsTooSoon()
	} else if got < n {
		return nil, fmt.Errorf("unreadable: %w", err)
	}
	return buffer[:n], nil
}

func errEndsTooSoon() error { return fmt.Errorf("%w: the file ends too soon", format.ErrCorrupt) }

// readSealed reads n bytes that end with their checksum, and returns the others.
func (l *Layer) readSealed(buffer []byte, at int64, n int) ([]byte, error) {
	sealed, err := l.readAt(buffer, at, n)
	if err != nil {
		return nil, err
	}
	return format.Unseal(sealed)
}

// about names the part that an error of readAt or of package packfile describes.
func about(part string, err error) error { return fmt.Errorf("%s is %w", part, err) }
