package roundtrip

import (
	"math/rand/v2"

	"github.com/markv/markv/spirv/spirvfuzz"
)

// A Sequence is the modules that a run tries, in order.
type Sequence struct {
	Seed uint64
	// Samples read the user's modules. Each is tried as it is, and then mutants of them join the generated ones.
	Samples []func() ([]byte, error)
	// Parsable keeps the generated modules to those that other tools' parsers accept, and does not damage them.
	Parsable bool
}

// Module returns the nth module. The error is that of reading a sample.
func (s Sequence) Module(n int64) (module []byte, err error) {
	if n < int64(len(s.Samples)) {
		return s.Samples[n]()
	}
	random := rand.New(rand.NewPCG(s.Seed, uint64(n)))
	mutations := random.IntN(3)
	switch {
	case len(s.Samples) > 0 && random.IntN(2) == 1:
		if module, err = s.Samples[random.IntN(len(s.Samples))](); err != nil {
			return nil, err
		}
		mutations++
	case s.Parsable:
		return spirvfuzz.GenerateWith(random.Uint64(), spirvfuzz.Options{LittleEndian: true, Parsable: true}), nil
	default:
		module = spirvfuzz.Generate(random.Uint64())
	}
	for range mutations {
		module = spirvfuzz.Mutate(module, random.Uint64())
	}
	return module, nil
}
