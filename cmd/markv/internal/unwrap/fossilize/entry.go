package fossilize

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"hash/crc32"
	"io"
	"math"

	"github.com/markv/markv/internal/format"
)

const (
	entryHeaderSize = 56
	tagDigits       = 24
	nameDigits      = 40 // the tag and the hash
	moduleTag       = "000000000000000000000004"

	methodStored = 1
	methodZlib   = 2
)

type entry struct {
	isModule   bool
	cutShort   bool
	hash       string // empty if the header is cut short before its end
	storedSize int64
	method     uint32
	crc        uint32
	fullSize   int64
	stored     io.Reader
}

// readEntry reads the header at offset. After an error, the place of the next entry is not known.
func readEntry(file io.ReaderAt, offset, fileSize int64) (entry, error) {
	head := make([]byte, min(entryHeaderSize, fileSize-offset))
	if n, err := file.ReadAt(head, offset); n < len(head) {
		return entry{}, err
	}
	e := entry{isModule: bytes.HasPrefix(head, []byte(moduleTag)), cutShort: true}
	if len(head) < nameDigits {
		return e, nil
	}
	name, err := hex.DecodeString(string(head[:nameDigits]))
	if err != nil {
		return entry{}, corrupt("its name is not hexadecimal, so the rest of the file cannot be read")
	}
	e.hash = hex.EncodeToString(name[tagDigits/2:])
	if len(head) < entryHeaderSize {
		return e, nil
	}

	field := func(i int) uint32 { return binary.LittleEndian.Uint32(head[nameDigits+4*i:]) }
	e.storedSize = int64(field(0))
	e.method = field(1)
	e.crc = field(2)
	e.fullSize = int64(field(3))
	start := offset + entryHeaderSize
	e.stored = io.NewSectionReader(file, start, e.storedSize)
	e.cutShort = e.storedSize > fileSize-start

	// A damaged size must not pass for the end of a recording, and so hide the entries after it.
	if e.cutShort && !e.sizesAgree() {
		return entry{}, corrupt("its sizes disagree, so the rest of the file cannot be read")
	}
	return e, nil
}

func (e entry) sizesAgree() bool {
	if e.method == methodStored {
		return e.storedSize == e.fullSize
	}
	return e.storedSize <= e.fullSize+e.fullSize/4+1024 // far more than zlib ever adds
}

// payload returns the entry's checked and inflated bytes.
func (e entry) payload(maxSize int) ([]byte, error) {
	// Varints take up to 5/4 of a module's size, and base64 4/3. The rest is room for the JSON.
	limit := min(int64(maxSize), math.MaxUint32)*3/2 + 4096
	switch {
	case e.cutShort:
		return nil, corrupt("the file ends inside it")
	case e.method != methodStored && e.method != methodZlib:
		return nil, fmt.Errorf("unknown compression method %d", e.method)
	case !e.sizesAgree():
		return nil, corrupt("its sizes disagree")
	case e.fullSize > limit || max(e.fullSize, e.storedSize) > math.MaxInt:
		return nil, fmt.Errorf("an entry of %d bytes is %w of %d", e.fullSize, format.ErrTooLarge, maxSize)
	}

	stored := make([]byte, e.storedSize)
	if _, err := io.ReadFull(e.stored, stored); err != nil {
		return nil, err
	}
	if e.crc != 0 && e.crc != crc32.ChecksumIEEE(stored) {
		return nil, corrupt("its CRC is wrong")
	}
	if e.method == methodStored {
		return stored, nil
	}
	payload, err := inflate(stored, e.fullSize+1)
	if err != nil {
		return nil, corrupt(err.Error())
	}
	if int64(len(payload)) != e.fullSize {
		return nil, corrupt("it does not inflate to its stated size")
	}
	return payload, nil
}

func inflate(stored []byte, limit int64) ([]byte, error) {
	reader, err := zlib.NewReader(bytes.NewReader(stored))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(reader, limit))
}
