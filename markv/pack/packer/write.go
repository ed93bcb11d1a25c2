// Writing the file, in the order of "Layout" in docs/format.md. Every length is known by now, so the header and the
// index are made first and nothing is written twice.

package packer

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io"

	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/packfile"
	"github.com/markv/markv/markv/pack"
)

func (p *packer) write(dst io.Writer, coded *codedModules) error {
	p.adopt(coded)
	header := packfile.Header{Version: p.format, BlockEntries: blockEntries(coded.model), Depth: coded.depth, Model: coded.model.ID, Entries: len(p.entries)}
	names := make([]string, len(p.entries))
	rows := make([]packfile.Row, len(p.entries))
	for i, e := range p.entries {
		e.row.At = header.DataSize
		names[i] = e.Name
		rows[i] = e.row
		header.DataSize = e.row.End()
	}
	header.Alphabet = packfile.Alphabet(names)
	directory, blocks := packfile.Index(&header, names, rows)
	header.IndexSize = int64(len(blocks))
	if header.IndexSize > packfile.MaxIndexSize {
		return fmt.Errorf("the index is %w of the format", pack.ErrTooLarge)
	}
	if coded.embedded {
		header.ModelSize = int64(len(coded.model.File) + format.ChecksumSize)
	}

	w := bufio.NewWriter(dst) // it keeps its first error for Flush
	put := func(part []byte) { _, _ = w.Write(part) }
	putSealed := func(part []byte) {
		put(part)
		put(binary.LittleEndian.AppendUint32(w.AvailableBuffer(), crc32.ChecksumIEEE(part)))
	}
	put(header.Bytes())
	if coded.embedded {
		putSealed(coded.model.File)
	}
	put(directory)
	put(blocks)
	for _, e := range p.entries {
		if len(e.attributes) > 0 {
			putSealed(e.attributes)
		}
		if e.row.Coding != format.Duplicate {
			putSealed(e.body)
		}
	}
	return w.Flush()
}

// adopt gives the modules' entries their bodies.
func (p *packer) adopt(coded *codedModules) {
	for i, b := range coded.bodies {
		m := p.modules[i]
		m.body = b.Bytes
		m.row.Form = b.Form
		if p.format == 1 { // which tells a stored module by its length
			m.row.Coding = format.Markov
		}
		m.row.Length = len(b.Bytes)
		m.row.Link = b.link
		if b.Base == format.EntryBase {
			base := p.modules[b.link]
			m.row.Link = base.number
			base.row.IsBase = true
		}
	}
}

// blockEntries returns how many entries share a block of the index. A reader goes through half a block for an entry
// and for each of its bases, which next to the quick coding takes long. Each block costs some 40 bytes.
func blockEntries(m *coding.Model) int {
	const forQuick = 16
	if m.Quick != nil {
		return forQuick
	}
	return packfile.MaxBlockEntries
}
