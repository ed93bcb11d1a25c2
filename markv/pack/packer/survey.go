// The first reading of the inputs. It compresses what is not SPIR-V, and keeps of the distinct modules what the later
// stages need: a sketch, a checksum, and the bytes themselves while there is room.

package packer

import (
	"crypto/sha256"
	"fmt"
	"hash/crc32"
	"maps"

	"github.com/markv/markv/internal/bases"
	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/likeness"
	"github.com/markv/markv/internal/parallel"
	"github.com/markv/markv/internal/program"
	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/spirv"
)

// heldBytes is how much of the input stays in memory, so that most packs read each input once.
const heldBytes = 128 << 20

type entry struct {
	*Input
	attributes []byte
	content    *content // nil for a removal
}

// A content is the bytes of one or more entries. It has one body, and the other entries are duplicates.
type content struct {
	size   int
	holder *entry   // the entry that has the body, or nil if that is in a pack below
	number int      // of that entry: in this pack, or else in the stack below
	old    *oldBody // one that has the same bytes
	body   body     // a module gets it last
	isBase bool

	checksum uint32
	relative *relative // if it is no module, and may have a dictionary or be one

	// A module is SPIR-V, and is coded with the model.
	isModule bool
	index    int // among the modules
	held     []byte
	past     bases.Past
	settled  bool // its old body stays, as do those of its whole chain
}

// isBelow reports whether the body is in a pack below the overlay that is being written.
func (c *content) isBelow() bool { return c.holder == nil }

func (p *packer) addModule(c *content, sketch program.Sketch) {
	c.isModule = true
	c.index = len(p.modules)
	p.modules = append(p.modules, c)
	p.sketches = append(p.sketches, sketch)
}

// ownModules returns the modules that are not in a pack below.
func (p *packer) ownModules() []*content { return p.modules[p.lower.modules:] }

// A finding is what one reading of an input tells.
type finding struct {
	data     []byte
	err      error
	hash     hash
	isModule bool
	checksum uint32
	sketch   program.Sketch

	// Of what is not a module:
	body     body
	likeness likeness.Sketch
}

// survey reads each input, finds the duplicates, sketches the modules and compresses the rest.
func (p *packer) survey(compressor compressor) error {
	below := maps.Clone(p.contents) // for the workers to read, while this goroutine adds to the other
	room := heldBytes
	p.begin(surveying, len(p.entries))
	for e, f := range parallel.Map(p.entries, p.workers, func() func(*entry) *finding {
		x := examiner{model: p.model, compressor: compressor, below: below, stock: p.stock.byHash, sketchOfOther: p.sketchOfOther}
		return x.examine
	}) {
		if f.err != nil {
			return f.err
		}
		p.advance(1)
		if e.content = p.contents[f.hash]; e.content != nil {
			e.content.offer(e)
			continue
		}
		c := &content{size: len(f.data), holder: e, old: p.stock.byHash[f.hash], body: f.body, checksum: f.checksum}
		e.content = c
		p.contents[f.hash] = c
		if !f.isModule {
			p.addRelative(c, f.likeness)
			continue
		}
		p.addModule(c, f.sketch)
		if cap(f.data) <= room {
			c.held = f.data
			room -= cap(f.data)
		}
	}
	return nil
}

// offer gives the body to a later entry with the same bytes, if that one had it before. So a new duplicate moves nothing.
func (c *content) offer(e *entry) {
	if !c.isBelow() && c.old != nil && c.old.Name == e.Name {
		c.holder = e
	}
}

// An examiner is the memory that one goroutine surveys with.
type examiner struct {
	model      *coding.Model
	compressor compressor
	below      map[hash]*content
	stock      map[hash]*oldBody
	encoder    coding.Encoder

	sketchOfOther func([]byte) likeness.Sketch
}

func (x *examiner) examine(e *entry) *finding {
	data, err := e.Read()
	if err == nil && len(data) > format.MaxSize {
		err = fmt.Errorf("%s: an entry of %d bytes is %w of the format", e.Name, len(data), pack.ErrTooLarge)
	}
	if err != nil {
		return &finding{err: err}
	}
	f := &finding{data: data, hash: sha256.Sum256(data)}
	_, f.isModule = spirv.ByteOrder(data)
	if x.below[f.hash] != nil {
		return f
	}
	f.checksum = crc32.ChecksumIEEE(data)
	f.likeness = x.sketchOfOther(data)
	switch old := x.stock[f.hash]; {
	case f.isModule:
		f.sketch = x.encoder.Sketch(x.model, data)
	case old != nil && (old.base == nil || f.likeness != nil): // only a relative can keep a dictionary
		f.body = body{Body: old.body, kept: true}
	default:
		f.body.Coding, f.body.Bytes = x.compressor.body(data)
	}
	return f
}

// bytes returns the content. Were it to change between two readings, what is based on it would not decode.
func (c *content) bytes() ([]byte, error) {
	if c.held != nil {
		return c.held, nil
	}
	if c.isBelow() {
		return c.old.read()
	}
	data, err := c.holder.Read()
	if err == nil && (len(data) != c.size || crc32.ChecksumIEEE(data) != c.checksum) {
		return nil, fmt.Errorf("%s changed while it was being packed", c.holder.Name)
	}
	return data, err
}
