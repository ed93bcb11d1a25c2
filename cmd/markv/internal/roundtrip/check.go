package roundtrip

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"math/rand/v2"

	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/markv/pack/packer"
	"github.com/markv/markv/model"
	"github.com/markv/markv/spirv/spirvfuzz"
)

// An Encoding is a model, which decides the coding, and a version of the format.
type Encoding struct {
	Model   *model.Model
	Version int
}

func (e Encoding) String() string {
	if e.Model.IsQuick() {
		return "the quick coding"
	}
	return fmt.Sprint("format ", e.Version)
}

// NewCheck returns a Check that tries on one module all that markv promises: it comes back at every level
// and from a pack, and damage to its stream is noticed. The Check is not safe for concurrent
// use, and its chances are drawn from the module's bytes, so that a saved module fails again.
// It tries each of the given encodings.
func NewCheck(encodings ...Encoding) Check {
	var checks []Check
	for _, e := range encodings {
		checks = append(checks, newFormatCheck(e.Model, e.Version))
	}
	return func(module []byte) error {
		for i, check := range checks {
			if err := check(module); err != nil {
				return fmt.Errorf("in %s: %w", encodings[i], err)
			}
		}
		return nil
	}
}

func newFormatCheck(m *model.Model, version int) Check {
	decoder := markv.NewDecoder(markv.WithModel(m), markv.WithMaxSize(format.MaxSize))
	var coders [coding.Levels]*Coder
	for level := range coders {
		coders[level] = NewCoder(markv.WithModel(m), markv.WithFormat(version),
			markv.WithLevel(markv.Level(level)), markv.WithMaxSize(format.MaxSize))
	}
	return func(module []byte) error {
		random := rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE(module)), 0))
		for _, coder := range coders {
			coded, err := coder.Encode(module)
			if err == nil {
				err = checkDamage(decoder, coded, module, random)
			}
			if err != nil {
				return err
			}
		}
		return checkPack(m, version, module, random)
	}
}

func checkDamage(decoder *markv.Decoder, coded, module []byte, random *rand.Rand) error {
	flipped := bytes.Clone(coded)
	flipped[random.IntN(len(flipped))] ^= 1 << random.IntN(8)
	for _, damaged := range [][]byte{flipped, coded[:random.IntN(len(coded))]} {
		if decoded, err := decoder.Decode(nil, damaged); err == nil && !bytes.Equal(decoded, module) {
			return errors.New("a damaged stream gives wrong bytes, not an error")
		}
	}
	// Under a good checksum the damage reaches the decoder, which may then give any bytes, but as many as it said.
	forged := format.Seal(flipped[:len(flipped)-format.ChecksumSize], 0)
	if size, err := markv.DecodedSize(forged); err == nil && size <= 2*len(module) {
		if decoded, err := decoder.Decode(nil, forged); err == nil && len(decoded) != size {
			return fmt.Errorf("a forged stream of %d bytes gives %d", size, len(decoded))
		}
	}
	return nil
}

// checkPack packs the module with two near copies, so that some are coded against others.
func checkPack(m *model.Model, version int, module []byte, random *rand.Rand) error {
	entries := [][]byte{module, spirvfuzz.Mutate(module, random.Uint64()), spirvfuzz.Mutate(module, random.Uint64())}
	var inputs []packer.Input
	for i, entry := range entries {
		inputs = append(inputs, packer.Input{Name: fmt.Sprint(i), Read: func() ([]byte, error) { return entry, nil }})
	}
	var file bytes.Buffer
	level := markv.Level(random.IntN(int(coding.Levels)))
	options := []packer.Option{packer.WithModel(m), packer.WithFormat(version), packer.WithLevel(level), packer.WithWorkers(1)}
	if err := packer.Write(&file, inputs, options...); err != nil {
		return fmt.Errorf("packing: %w", err)
	}
	reader, err := pack.NewReader(bytes.NewReader(file.Bytes()), int64(file.Len()), pack.WithModel(m), pack.WithMaxSize(format.MaxSize))
	if err != nil {
		return fmt.Errorf("%w from a pack: %w", ErrFault, err)
	}
	for i, input := range inputs {
		if entry, err := reader.ReadFile(input.Name); err != nil {
			return fmt.Errorf("%w from a pack: %w", ErrFault, err)
		} else if !bytes.Equal(entry, entries[i]) {
			return fmt.Errorf("%w from a pack", ErrFault)
		}
	}
	return nil
}
