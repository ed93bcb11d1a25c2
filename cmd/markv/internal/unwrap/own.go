package unwrap

import (
	"errors"
	"fmt"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/pack"
	_ "github.com/markv/markv/markv/pack/zstd" // for the entries that are not SPIR-V
)

// isStream goes by the whole header, as the magic has only two bytes.
func isStream(head []byte) bool {
	_, err := markv.DecodedSize(head)
	return err == nil || errors.Is(err, markv.ErrTooNew) || errors.Is(err, markv.ErrTooLarge)
}

// stream opens a markv stream.
func (w *walk) stream(p *piece) error {
	p.take(0, p.Size())
	size, err := markv.DecodedSize(p.head)
	if err == nil {
		err = format.CheckSize(size, w.MaxSize)
	}
	if err != nil || !w.spend(int64(size)) {
		return notOpened("a markv stream", err)
	}
	stream, err := readAt(p.SectionReader, 0, 2*int64(size)+4096) // words that cannot be compressed grow a little
	if err != nil {
		return err
	}
	module, err := markv.NewDecoder(markv.WithModel(w.Model), markv.WithMaxSize(w.MaxSize)).Decode(nil, stream)
	if err == nil {
		w.look(p.decoded("markv stream", ".markv").holding(module))
	}
	return notOpened("a markv stream", err)
}

// pack opens a markv pack. An overlay cannot be read without the pack below it.
func (w *walk) pack(p *piece) error {
	p.take(0, p.Size())
	reader, err := pack.NewReader(p, p.Size(), pack.WithModel(w.Model), pack.WithMaxSize(w.MaxSize))
	if err != nil || !w.countMembers(reader.Len()) {
		return notOpened("a markv pack", err)
	}
	for entry, err := range reader.Entries() {
		if err != nil || !w.spend(int64(entry.Size)) {
			return damaged("the markv pack", err)
		}
		data, err := entry.Append(nil)
		if errors.Is(err, markv.ErrWrongModel) {
			return notOpened("a markv pack", err)
		}
		if w.warn(p, err); err == nil {
			w.look(p.member(entry.Name).holding(data))
		}
	}
	return nil
}

func notOpened(what string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s is not opened: %w", what, err)
}
