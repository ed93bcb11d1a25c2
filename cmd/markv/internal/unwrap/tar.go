package unwrap

import (
	"archive/tar"
	"bytes"
	"errors"
	"io"
)

func isTar(head []byte) bool {
	const magicOffset = 257
	if len(head) < headSize || isModule(head) {
		return false
	}
	if hasAt(head, magicOffset, "ustar\x00") || hasAt(head, magicOffset, "ustar  \x00") {
		return true
	}
	// The oldest form has no magic, only a checksum, which ends in a zero byte or a space.
	const checksumEnd = 155
	if head[checksumEnd] != 0 && head[checksumEnd] != ' ' {
		return false
	}
	_, err := tar.NewReader(bytes.NewReader(head)).Next()
	return err == nil
}

func (w *walk) tar(p *piece) error {
	archive := p.section(0, p.Size())
	err := w.tarMembers(p, archive, archive)
	p.take(0, position(archive))
	return damaged("the tar archive", err)
}

// tarMembers looks at the files of an archive. seekable is the source again if it is p's own bytes, and otherwise nil.
// Links are passed over, as what they lead to is a member too.
func (w *walk) tarMembers(p *piece, source io.Reader, seekable *io.SectionReader) error {
	archive := tar.NewReader(source)
	for {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if !w.countMembers(1) || !w.afford(uint64(max(header.Size, 0))) {
			return errEnded
		}
		member := p.member(header.Name)
		switch {
		case header.Size == 0:
		case isSparse(header):
			err = w.lookAtStream(member, archive)
		case seekable != nil:
			w.lookAtPart(member.within(p, position(seekable), header.Size))
		default:
			err = w.lookAtCopy(member, archive)
		}
		if err != nil {
			return err
		}
	}
}

// isSparse reports whether a member is stored without its holes, in any of GNU's ways.
func isSparse(header *tar.Header) bool {
	return header.Typeflag == tar.TypeGNUSparse || header.PAXRecords["GNU.sparse.major"] != "" || header.PAXRecords["GNU.sparse.size"] != ""
}
