package bench

import (
	"crypto/sha256"
	"errors"
	"fmt"

	"github.com/klauspost/compress/zstd"

	"github.com/markv/markv/cmd/markv/internal/report"
)

// A Dictionary is a zstd dictionary that knows which modules it has seen.
type Dictionary struct {
	name string
	file []byte
	raw  bool
	seen map[[sha256.Size]byte]bool
}

// TrainDictionary makes a dictionary from modules. The name says where they are from.
func TrainDictionary(name string, modules [][]byte) *Dictionary {
	d := &Dictionary{name: name, seen: map[[sha256.Size]byte]bool{}}
	var samples [][]byte
	for _, module := range modules {
		if sum := sha256.Sum256(module); !d.seen[sum] {
			d.seen[sum], samples = true, append(samples, module)
		}
	}
	d.file, d.raw = buildDictionary(samples)
	return d
}

func (d *Dictionary) method() (method, error) {
	return zstdMethod("best + dictionary", zstd.SpeedBestCompression, d)
}

func (d *Dictionary) describe(modules [][]byte) string {
	seen := 0
	for _, module := range modules {
		if d.seen[sha256.Sum256(module)] {
			seen++
		}
	}
	note := "trained on " + d.name + "; its own bytes are not counted"
	if seen > 0 {
		note += fmt.Sprintf("; IT HAS SEEN %s of this set, which flatters it", report.Count(seen, "module"))
	}
	return note
}

// crossValidated deals the modules into two halves, equal ones together, and codes each with the other's dictionary.
func crossValidated(modules [][]byte) (method, error) {
	var halves [2][][]byte
	halfOf, dealt := make([]int, len(modules)), map[[sha256.Size]byte]int{}
	for i, module := range modules {
		sum := sha256.Sum256(module)
		if _, repeat := dealt[sum]; !repeat {
			dealt[sum] = len(dealt) % 2
		}
		halfOf[i] = dealt[sum]
		halves[halfOf[i]] = append(halves[halfOf[i]], module)
	}
	if len(halves[1]) == 0 {
		return method{}, errors.New("the set has no other module to train on")
	}
	var methods [2]method
	for half := range methods {
		var err error
		if methods[half], err = TrainDictionary("", halves[1-half]).method(); err != nil {
			return method{}, err
		}
	}
	both := methods[0]
	both.encode = func(i int, dst, src []byte) ([]byte, error) { return methods[halfOf[i]].encode(i, dst, src) }
	both.decode = func(i int, dst, src []byte) ([]byte, error) { return methods[halfOf[i]].decode(i, dst, src) }
	return both, nil
}
