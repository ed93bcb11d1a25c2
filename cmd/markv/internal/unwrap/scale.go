package unwrap

import (
	"github.com/markv/markv/markv/pack/packer"
)

// A Scale holds this much at once. More modules are weighed as several packs, which take a little more than one.
const (
	batchBytes   = 128 << 20
	batchModules = 1 << 16
)

// A Scale finds what modules take as a pack, by packing them. Its zero value is ready.
type Scale struct {
	// Options are for the packer.
	Options []packer.Option

	weight Weight
	batch  []packer.Input
	held   int
}

// A Weight is what a Scale found.
type Weight struct {
	Modules    int
	Size       int64
	PackedSize int64
	Packs      int
}

// Add takes a module, and keeps it for a while.
func (s *Scale) Add(name string, module []byte) error {
	if s.held+len(module) > batchBytes || len(s.batch) == batchModules {
		if err := s.flush(); err != nil {
			return err
		}
	}
	s.batch = append(s.batch, packer.Input{Name: name, Read: func() ([]byte, error) { return module, nil }})
	s.held += len(module)
	s.weight.Modules++
	s.weight.Size += int64(len(module))
	return nil
}

// Weight returns the totals so far.
func (s *Scale) Weight() (Weight, error) {
	err := s.flush()
	return s.weight, err
}

func (s *Scale) flush() error {
	batch := s.batch
	if s.batch, s.held = nil, 0; len(batch) == 0 {
		return nil
	}
	s.weight.Packs++
	return packer.Write((*counter)(&s.weight.PackedSize), batch, s.Options...)
}

type counter int64

func (c *counter) Write(data []byte) (int, error) {
	*c += counter(len(data))
	return len(data), nil
}
