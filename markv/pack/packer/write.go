package packer

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/packfile"
	"github.com/markv/markv/markv/pack"
)

func (p *packer) write(dst io.Writer, coded *codedModules) error {
	p.adopt(coded)
	header := packfile.Header{Depth: coded.depth, Model: coded.codec.ID, Entries: len(p.entries)}
	names, rows := make([]string, len(p.entries)), make([]packfile.Row, len(p.entries))
	for i, e := range p.entries {
		e.row.At = header.DataSize
		names[i], rows[i], header.DataSize = e.Name, e.row, e.row.End()
	}
	header.Alphabet = packfile.Alphabet(names)
	directory, blocks := packfile.Index(&header, names, rows)
	if header.IndexSize = int64(len(blocks)); header.IndexSize > packfile.MaxIndexSize {
		return fmt.Errorf("the index is %w of the format", pack.ErrTooLarge)
	}
	if coded.embedded {
		header.ModelSize = int64(len(coded.codec.File) + format.ChecksumSize)
	}

	w := bufio.NewWriter(dst) // it keeps its first error for Flush
	put := func(part []byte) { _, _ = w.Write(part) }
	putSealed := func(part []byte) {
		put(part)
		put(binary.LittleEndian.AppendUint32(w.AvailableBuffer(), crc32.ChecksumIEEE(part)))
	}
	put(header.Bytes())
	if coded.embedded {
		putSealed(coded.codec.File)
	}
	put(directory)
	put(blocks)
	for _, e := range p.entries {
		if len(e.attributes) > 0 {
			putSealed(e.attributes)
		}
		if e.row.Method != packfile.Duplicate {
			putSealed(e.body)
		}
	}
	return w.Flush()
}

// adopt gives the modules' entries their bodies.
func (p *packer) adopt(coded *codedModules) {
	for i, b := range coded.bodies {
		m := p.modules[i]
		m.body, m.row.Method, m.row.Length, m.row.Link = b.bytes, b.method, len(b.bytes), b.link
		if b.method == packfile.OnEntry {
			base := p.modules[b.link]
			m.row.Link, base.row.IsBase = base.number, true
		}
	}
}
