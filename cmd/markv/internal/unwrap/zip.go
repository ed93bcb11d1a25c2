package unwrap

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/klauspost/compress/zstd"

	"github.com/markv/markv/cmd/markv/internal/report"
)

// The records of a zip archive, from PKWARE's APPNOTE, section 4.3.
const (
	zipEntryMagic   = "PK\x01\x02"
	zipEndMagic     = "PK\x05\x06"
	zipEndSize      = 22
	zipLocatorMagic = "PK\x06\x07" // just before the end record, in zip64
	zipLocatorSize  = 20
	zip64EndMagic   = "PK\x06\x06" // just before the locator
	zip64EndSize    = 56
	zipEncrypted    = 1 // a flag
)

var unzstd = zstd.ZipDecompressor(zstd.WithDecoderMaxWindow(maxZstdWindow))

func (w *walk) zip(p *piece) error {
	_, err := w.zipEndingAt(p, p.Size())
	return err
}

// embeddedZips opens the archives that are appended to a program or linked into one, which it finds by their end records.
func (w *walk) embeddedZips(p *piece) {
	var ends []int64
	for offset, record := range p.search(zipEndSize, zipEndMagic) {
		if len(record) < zipEndSize {
			continue
		}
		directorySize := int64(binary.LittleEndian.Uint32(record[12:]))
		commentSize := int64(binary.LittleEndian.Uint16(record[20:]))
		if !p.has(offset-directorySize, zipEntryMagic) && !p.has(offset-zipLocatorSize, zipLocatorMagic+"\x00\x00\x00\x00") {
			continue
		}
		if !w.countMembers(1) {
			return
		}
		ends = append(ends, offset+zipEndSize+commentSize)
	}
	// Last first, since an archive that is stored in another ends before it, and is found as its member.
	start := p.Size()
	for _, end := range slices.Backward(ends) {
		if end <= start && !w.ended {
			var err error
			start, err = w.zipEndingAt(p, end)
			w.warn(p, err)
		}
	}
}

func (p *piece) has(offset int64, magic string) bool {
	if offset < 0 {
		return false
	}
	data, _ := readAt(p.SectionReader, offset, int64(len(magic)))
	return string(data) == magic
}

// zipEndingAt looks at the members of an archive, and returns where the first one starts.
func (w *walk) zipEndingAt(p *piece, end int64) (start int64, err error) {
	if stated := statedMembers(p, end); stated > uint64(w.budget.members) {
		w.countMembers(maxMembers + 1)
		return end, nil
	}
	source := &zipSource{walk: w, piece: p}
	archive, err := zip.NewReader(source, end)
	if source.opened = true; err != nil {
		return end, fmt.Errorf("a zip archive is cut short, damaged or one of several parts, so its compressed members are not opened: %w", err)
	}
	var total uint64
	for _, file := range archive.File {
		if total += file.UncompressedSize64; !w.afford(file.UncompressedSize64) || !w.afford(total) {
			return end, nil
		}
	}
	archive.RegisterDecompressor(zstd.ZipMethodWinZip, unzstd)
	archive.RegisterDecompressor(zstd.ZipMethodPKWare, unzstd)

	start = end
	for _, file := range archive.File {
		member := p.member(file.Name)
		offset, err := file.DataOffset()
		if err == nil {
			start = min(start, offset)
			err = w.zipMember(member.within(p, offset, int64(min(file.CompressedSize64, uint64(end)))), file)
		}
		if w.warn(member, err); w.ended {
			break
		}
	}
	p.take(start, end-start)
	return start, nil
}

// statedMembers returns how many members a zip64 archive says that it has, so that too many are refused before
// its directory is held. It gives 0 for any other, and for one with a comment: zipSource counts those.
func statedMembers(p *piece, end int64) uint64 {
	const totalOffset = 32
	start := max(0, end-zipEndSize-zipLocatorSize-zip64EndSize)
	records, _ := readAt(p.SectionReader, start, zip64EndSize+zipLocatorSize) // package zip meets the same error
	if !hasAt(records, 0, zip64EndMagic) || !hasAt(records, zip64EndSize, zipLocatorMagic) {
		return 0
	}
	return binary.LittleEndian.Uint64(records[totalOffset:])
}

// zipMember is given a piece that has the member's bytes as they are stored.
func (w *walk) zipMember(member *piece, file *zip.File) error {
	if file.UncompressedSize64 == 0 || !w.spend(member.Size()) {
		return nil
	}
	if file.Flags&zipEncrypted != 0 {
		return errors.New("the member is encrypted, and is not opened")
	}
	contents, err := file.Open()
	if errors.Is(err, zip.ErrAlgorithm) {
		return fmt.Errorf("the member is compressed by zip method %d, and is not opened; unpack it first", file.Method)
	} else if err != nil {
		return damaged("the member", err)
	}
	defer contents.Close()
	if file.Method != zip.Store {
		member.offset = -1
		return damaged("the member", w.lookAtStream(member, contents))
	}
	w.look(member)
	if !w.ended {
		_, err = io.Copy(io.Discard, contents) // for the checksum
	}
	return damaged("the member", err)
}

// A zipSource holds an archive's directory to the limits as it is read, since package zip keeps all of it in memory.
type zipSource struct {
	walk   *walk
	piece  *piece
	read   int64
	opened bool
}

func (s *zipSource) ReadAt(data []byte, offset int64) (int, error) {
	n, err := s.piece.ReadAt(data, offset)
	if s.opened {
		return n, err
	}
	if s.read += int64(n); s.read > maxZipDirectory {
		s.walk.abort(fmt.Errorf("%w: a zip archive's directory has more than %s", ErrLimit, report.Count(maxZipDirectory, "byte")))
	}
	if !s.walk.spend(int64(n)) || !s.walk.countMembers(bytes.Count(data[:n], []byte(zipEntryMagic))) {
		return 0, errEnded
	}
	return n, err
}
