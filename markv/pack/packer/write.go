// Writing the file, in the order of "Layout" in docs/format.md. Every length is known by now, so the header and the
// index are made first and nothing is written twice.

package packer

import (
	"bufio"
	"bytes"
	"crypto/sha256"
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
	header := packfile.Header{
		Version:      p.format,
		BlockEntries: blockEntries(coded.model),
		Depth:        p.adopt(coded),
		Model:        coded.model.ID,
		Entries:      len(p.entries),
		Kind:         p.kind(),
		BelowID:      p.lower.id,
		Marks:        len(p.lower.marks) / packfile.MarkSize,
	}
	names := make([]string, len(p.entries))
	rows := make([]packfile.Row, len(p.entries))
	for i, e := range p.entries {
		names[i] = e.Name
		rows[i] = p.rowOf(e)
		rows[i].At = header.DataSize
		header.DataSize = rows[i].End()
	}
	header.Alphabet = p.stock.alphabetFor(packfile.Alphabet(names))
	directory, blocks := packfile.Index(&header, names, rows)
	header.IndexSize = int64(len(blocks))
	if header.IndexSize > packfile.MaxIndexSize {
		return fmt.Errorf("the index is %w of the format", pack.ErrTooLarge)
	}
	var model []byte
	if coded.embedded {
		model = format.Seal(bytes.Clone(coded.model.File), 0)
		header.ModelSize = int64(len(model))
	}

	writeAll := func(dst io.Writer) error {
		return p.writeParts(dst, header.Bytes(), model, p.lower.marks, directory, blocks)
	}
	if p.format > 1 { // the id comes from the whole file, as it is with an id of 0
		digest := sha256.New()
		_ = writeAll(digest) // a hash takes everything
		header.ID = binary.LittleEndian.Uint64(digest.Sum(nil))
	}
	return writeAll(dst)
}

// writeParts writes the parts that come before the data, and then the data.
func (p *packer) writeParts(dst io.Writer, parts ...[]byte) error {
	w := bufio.NewWriter(dst) // it keeps its first error for Flush
	put := func(part []byte) { _, _ = w.Write(part) }
	putSealed := func(part []byte) {
		put(part)
		put(binary.LittleEndian.AppendUint32(w.AvailableBuffer(), crc32.ChecksumIEEE(part)))
	}
	for _, part := range parts {
		put(part)
	}
	for _, e := range p.entries {
		if len(e.attributes) > 0 {
			putSealed(e.attributes)
		}
		if e.content != nil && e.content.holder == e {
			putSealed(e.content.body.Bytes)
		}
	}
	return w.Flush()
}

// adopt gives the modules their bodies and all contents their numbers. It returns the length of the longest chain.
func (p *packer) adopt(coded *codedModules) (depth int) {
	for _, m := range p.ownModules() {
		m.body = coded.bodies[m.index]
		if m.body.Base == format.EntryBase {
			p.modules[m.body.link].isBase = true
		}
		depth = max(depth, coded.depthOf(m.index))
	}
	for _, r := range p.relatives {
		if !r.isBelow() {
			depth = max(depth, r.chainLength())
		}
	}
	for number, e := range p.entries {
		c := e.content
		if c == nil {
			continue
		}
		if c.holder == e {
			c.number = number
		}
		if c.isBelow() || c.body.kept {
			p.summary.Kept++
		} else {
			p.summary.Coded++
		}
	}
	return depth
}

func (p *packer) rowOf(e *entry) packfile.Row {
	c := e.content
	if c == nil {
		return packfile.Row{Form: format.Removal}
	}
	row := packfile.Row{Size: c.size, Attributes: len(e.attributes)}
	if c.holder != e {
		row.Coding = format.Duplicate
		row.Base, row.Link = c.link()
		return row
	}
	row.Form = c.body.Form
	row.IsBase = c.isBase
	row.Length = len(c.body.Bytes)
	row.Link = c.body.link
	if c.relative != nil && c.relative.dictionary != nil {
		row.Base, row.Link = c.relative.dictionary.link()
	} else if row.Base == format.EntryBase {
		row.Base, row.Link = p.modules[c.body.link].link()
	}
	if c.isModule && p.format == 1 { // which tells a stored module by its length
		row.Coding = format.Markov
	}
	return row
}

// link returns how a row names the entry that has the content's body.
func (c *content) link() (format.BaseKind, int) {
	if c.isBelow() {
		return format.LowerBase, c.number
	}
	return format.EntryBase, c.number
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
