// The first reading of the inputs. It settles every entry but the distinct modules, and keeps of those what the later
// stages need: a sketch, a checksum, and the bytes themselves while there is room.

package packer

import (
	"crypto/sha256"
	"fmt"
	"hash/crc32"

	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/packfile"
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
	row        packfile.Row
	body       []byte // of what is not a module
}

// A module is an entry of SPIR-V that is no duplicate, and so is coded with the model.
type module struct {
	*entry
	number   int // of the entry
	checksum uint32
	held     []byte
}

// A finding is what one reading of an input tells.
type finding struct {
	data     []byte
	err      error
	hash     [sha256.Size]byte
	isModule bool
	checksum uint32
	sketch   program.Sketch
	coding   format.Coding
	body     []byte
}

// survey reads each input, finds the duplicates, sketches the modules and compresses the rest.
func (p *packer) survey(c *coding.Model) error {
	compressor, err := newCompressor(p.level, p.workers)
	if err != nil {
		return err
	}
	first := make(map[[sha256.Size]byte]int, len(p.entries))
	room := heldBytes
	p.begin(surveying, len(p.entries))
	for number, f := range parallel.Map(parallel.Indexes(len(p.entries)), p.workers, func() func(int) *finding {
		var e coding.Encoder
		return func(number int) *finding { return examine(&e, c, compressor, p.entries[number].Input) }
	}) {
		if f.err != nil {
			return f.err
		}
		p.advance(1)
		e := &p.entries[number]
		e.row.Size = len(f.data)
		if original, seen := first[f.hash]; seen {
			e.row.Form = format.Form{Coding: format.Duplicate, Base: format.EntryBase}
			e.row.Link = original
			continue
		}
		first[f.hash] = number
		if !f.isModule {
			e.row.Coding = f.coding
			e.row.Length = len(f.body)
			e.body = f.body
			continue
		}
		m := &module{entry: e, number: number, checksum: f.checksum}
		if cap(f.data) <= room {
			m.held = f.data
			room -= cap(f.data)
		}
		p.modules = append(p.modules, m)
		p.sketches = append(p.sketches, f.sketch)
	}
	return nil
}

func examine(e *coding.Encoder, c *coding.Model, compress compressor, input *Input) *finding {
	data, err := input.Read()
	if err == nil && len(data) > format.MaxSize {
		err = fmt.Errorf("%s: an entry of %d bytes is %w of the format", input.Name, len(data), pack.ErrTooLarge)
	}
	if err != nil {
		return &finding{err: err}
	}
	f := &finding{data: data, hash: sha256.Sum256(data)}
	_, f.isModule = spirv.ByteOrder(data)
	if f.isModule {
		f.checksum = crc32.ChecksumIEEE(data)
		f.sketch = e.Sketch(c, data)
	} else {
		f.coding, f.body = compress.body(data)
	}
	return f
}

// bytes returns the module. Were it to change between two readings, what is based on it would not decode.
func (m *module) bytes() ([]byte, error) {
	if m.held != nil {
		return m.held, nil
	}
	data, err := m.Read()
	if err == nil && (len(data) != m.row.Size || crc32.ChecksumIEEE(data) != m.checksum) {
		return nil, fmt.Errorf("%s changed while it was being packed", m.Name)
	}
	return data, err
}
