// An image that is compressed by itself is a bare Zstandard frame. Intel's SYCL compiler makes them for --offload-compress.

package offload

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/klauspost/compress/zstd"
)

func isZstd(head []byte) bool { return bytes.HasPrefix(head, []byte("\x28\xb5\x2f\xfd")) }

// visitFrame visits what the frame with which rest starts holds, and returns the frame's size.
func (s *scanner) visitFrame(rest span, p place) (uint64, error) {
	header, size, err := measureFrame(rest)
	if err != nil {
		return 0, err
	}
	if header.FrameContentSize/zstdMaxRatio > size {
		return 0, fmt.Errorf("%w: a zstd frame of %d bytes cannot hold %d", ErrCorrupt, size, header.FrameContentSize)
	}
	room := min(s.limit-p.held, s.workLimit-s.work)
	if err := checkSize("the decompressed image", header.FrameContentSize, room); err != nil {
		return 0, err
	}
	frame, err := rest.read("the zstd frame", 0, size, s.limit)
	if err != nil {
		return 0, err
	}
	// A frame need not state its size, so the decoder is held to the room as well.
	decoder, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(max(room, zstd.MinWindowSize)))
	if err != nil {
		return 0, err
	}
	defer decoder.Close()
	plain, err := decoder.DecodeAll(frame, nil)
	if errors.Is(err, zstd.ErrDecoderSizeExceeded) || errors.Is(err, zstd.ErrWindowSizeExceeded) || uint64(len(plain)) > room {
		return 0, fmt.Errorf("%w: the decompressed image needs more than the limit of %d bytes", ErrTooLarge, room)
	} else if err != nil {
		return 0, badFrame(err)
	}
	if err := s.spend(uint64(len(plain))); err != nil {
		return 0, err
	}
	p.held += uint64(len(plain))
	p.depth++
	return size, s.visit(spanOf(plain), p)
}

func badFrame(err error) error { return fmt.Errorf("%w: zstd stream: %w", ErrCorrupt, err) }

// measureFrame walks the blocks of the frame with which s starts (RFC 8878, 3.1.1) to find its end.
func measureFrame(s span) (header zstd.Header, size uint64, err error) {
	head, err := s.head(zstd.HeaderMaxSize)
	if err != nil {
		return header, 0, err
	}
	if err := header.Decode(head); err != nil {
		return header, 0, badFrame(err)
	}
	const (
		blockHeaderSize = 3
		runLengthBlock  = 1 // a block of this type holds one byte, whatever size it gives
		checksumSize    = 4
	)
	size = uint64(header.HeaderSize)
	for last := false; !last; {
		h, err := s.read("a zstd block", size, blockHeaderSize, blockHeaderSize)
		if err != nil {
			return header, 0, err
		}
		// From its lowest bit, a block's header has Last_Block, two bits of Block_Type, and Block_Size.
		block := uint64(h[0]) | uint64(h[1])<<8 | uint64(h[2])<<16
		last = block&1 != 0
		length := block >> 3
		if block>>1&3 == runLengthBlock {
			length = 1
		}
		size += blockHeaderSize + length
	}
	if header.HasCheckSum {
		size += checksumSize
	}
	return header, size, nil
}
