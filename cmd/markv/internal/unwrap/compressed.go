package unwrap

import (
	"bufio"
	"errors"
	"fmt"
	"io"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
)

const (
	gzipMagic = "\x1F\x8B\x08" // with deflate, the only method
	zstdMagic = "\x28\xB5\x2F\xFD"
	xzMagic   = "\xFD7zXZ\x00"
)

// gzip opens gzip data (RFC 1952). Its members are one stream, and what follows the last is left.
func (w *walk) gzip(p *piece) error {
	members := gzipMembers{source: newCursor(p.section(0, p.Size()), 32<<10)}
	err := w.lookAtStream(p.decoded("gzip", ".gz", ".gzip", ".tgz"), &members)
	p.take(0, members.source.offset())
	return damaged("the gzip data", err)
}

// gzipMembers reads members for as long as another follows. The library would take padding for a broken one.
type gzipMembers struct {
	source cursor
	member gzip.Reader
	open   bool
}

func (g *gzipMembers) Read(data []byte) (int, error) {
	for {
		if !g.open {
			if next, _ := g.source.Peek(len(gzipMagic)); string(next) != gzipMagic {
				return 0, io.EOF
			}
			if err := g.member.Reset(g.source.Reader); err != nil {
				return 0, cutShort(err)
			}
			g.member.Multistream(false)
		}
		n, err := g.member.Read(data)
		if g.open = !errors.Is(err, io.EOF); g.open {
			return n, err
		}
		if n > 0 {
			return n, nil
		}
	}
}

// isZstd also knows a skippable frame (RFC 8878, 3.1.2), with which pzstd starts.
func isZstd(head []byte) bool {
	return hasAt(head, 0, zstdMagic) || hasAt(head, 1, "\x2A\x4D\x18") && head[0]&0xF0 == 0x50
}

// zstd opens zstd data, whose frames are one stream.
func (w *walk) zstd(p *piece) error {
	size, whole := zstdEnd(newCursor(p.section(0, p.Size()), 4<<10))
	if !whole {
		size = p.Size() // the decoder will say what is wrong
	}
	frames, err := newZstd(bufio.NewReader(p.section(0, size)))
	if err != nil {
		return err
	}
	defer frames.Close()
	p.take(0, size)
	return damaged("the zstd data", w.lookAtStream(p.decoded("zstd", ".zst", ".zstd", ".tzst"), frames))
}

// zstdEnd steps over frames by their headers (RFC 8878, 3.1), and returns the offset at which the last whole one ends.
// If a broken one follows it, whole is false.
func zstdEnd(source cursor) (end int64, whole bool) {
	const (
		blockHeaderSize = 3
		checksumSize    = 4
		repeatedByte    = 1 // a type of block
	)
	for source.offset() <= source.section.Size() {
		end = source.offset()
		head, _ := source.Peek(zstd.HeaderMaxSize)
		if !isZstd(head) {
			return end, true
		}
		var frame zstd.Header
		if frame.Decode(head) != nil {
			return end, false
		}
		source.skip(int64(frame.HeaderSize) + int64(frame.SkippableSize))
		for last := frame.Skippable; !last; {
			block, err := source.Peek(blockHeaderSize)
			if err != nil {
				return end, false
			}
			fields := int64(block[0]) | int64(block[1])<<8 | int64(block[2])<<16
			last = fields&1 != 0
			size := fields >> 3
			if fields>>1&3 == repeatedByte {
				size = 1
			}
			source.skip(blockHeaderSize + size)
		}
		if frame.HasCheckSum {
			source.skip(checksumSize)
		}
	}
	return end, false
}

func newZstd(source io.Reader) (*zstd.Decoder, error) {
	return zstd.NewReader(source, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxZstdWindow))
}

func damaged(what string, err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, io.ErrUnexpectedEOF):
		return fmt.Errorf("%s is cut short", what)
	}
	return fmt.Errorf("%s cannot be read to its end: %w", what, err)
}

// cutShort is for an error from a place where the data may not end.
func cutShort(err error) error {
	if errors.Is(err, io.EOF) {
		return io.ErrUnexpectedEOF
	}
	return err
}
