package fossilize

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/markv/markv/internal/format"
)

// A description is what a payload's JSON says of one module.
type description struct {
	CodeSize     uint64  `json:"codeSize"`
	Code         []byte  `json:"code"`
	VarintOffset uint64  `json:"varintOffset"`
	VarintSize   *uint64 `json:"varintSize"`
}

// modules decodes the entry. Fossilize writes one module to an entry, but reads any number.
// With an error come the modules that were read before it.
func (e entry) modules(maxSize int) ([]Module, error) {
	payload, err := e.payload(maxSize)
	if err != nil {
		return nil, err
	}
	text, varints, _ := bytes.Cut(payload, []byte{0})
	var document struct {
		Modules map[string]description `json:"shaderModules"`
	}
	if err := json.Unmarshal(text, &document); err != nil {
		return nil, corrupt("its JSON: " + err.Error())
	}
	if len(document.Modules) == 0 {
		return nil, corrupt("its JSON describes no module")
	}

	var modules []Module
	unclaimed := uint64(len(varints)) // modules that shared varints could make the work quadratic
	for _, key := range slices.Sorted(maps.Keys(document.Modules)) {
		hash, err := strconv.ParseUint(key, 16, 64)
		if err != nil {
			return modules, corrupt("a hash in its JSON is not hexadecimal")
		}
		d := document.Modules[key]
		if d.VarintSize != nil {
			if *d.VarintSize > unclaimed {
				return modules, corrupt("it claims more varints than it has")
			}
			unclaimed -= *d.VarintSize
		}
		data, err := d.decode(varints, maxSize)
		if err != nil {
			return modules, err
		}
		modules = append(modules, Module{Hash: fmt.Sprintf("%016x", hash), Data: data})
	}
	return modules, nil
}

func (d description) decode(varints []byte, maxSize int) ([]byte, error) {
	if size := max(d.CodeSize, uint64(len(d.Code))); size > uint64(max(maxSize, 0)) {
		return nil, fmt.Errorf("a module of %d bytes is %w of %d", size, format.ErrTooLarge, maxSize)
	}
	code := d.Code
	if d.VarintSize != nil {
		available := uint64(len(varints))
		if d.VarintOffset > available || *d.VarintSize > available-d.VarintOffset {
			return nil, corrupt("its varints are outside the payload")
		}
		var err error
		if code, err = decodeWords(varints[d.VarintOffset:][:*d.VarintSize], d.CodeSize); err != nil {
			return nil, err
		}
	}
	switch {
	case len(code) == 0:
		return nil, corrupt("it has no code")
	case d.CodeSize != 0 && d.CodeSize != uint64(len(code)):
		return nil, corrupt("its code is not of the stated size")
	}
	return code, nil
}

// decodeWords turns all of varints into little-endian words, of at most size bytes together.
func decodeWords(varints []byte, size uint64) ([]byte, error) {
	code := make([]byte, 0, min(size, 4*uint64(len(varints))))
	for len(varints) > 0 {
		word, n := binary.Uvarint(varints)
		if n <= 0 || word > math.MaxUint32 {
			return nil, corrupt("a varint is cut short or has more than 32 bits")
		}
		if uint64(len(code))+4 > size {
			return nil, corrupt("its code is longer than the stated size")
		}
		code = binary.LittleEndian.AppendUint32(code, uint32(word))
		varints = varints[n:]
	}
	return code, nil
}
