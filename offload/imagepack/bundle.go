package imagepack

import (
	"cmp"
	"strings"

	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/offload"
)

// A Bundle is an offload bundle that a pack holds.
type Bundle struct {
	Name   string // as given to [ContainerInputs]
	Number int64  // counts that file's bundles from 0
	// Compression is zero if the bundle was plain. Version 1, which cannot be written, is given as 2.
	Compression offload.Compression

	align int64
	slots []slot
}

type slot struct {
	index int64
	id    string
	entry pack.Entry
}

type bundleKey struct {
	name   string
	number int64
}

func (k bundleKey) compare(other bundleKey) int {
	return cmp.Or(strings.Compare(k.name, other.name), cmp.Compare(k.number, other.number))
}

func addToBundle(bundles map[bundleKey]*Bundle, e pack.Entry, l labels) error {
	number, numberErr := l.number(keyBundle)
	index, indexErr := l.number(keyIndex)
	align, alignErr := l.number(keyAlign)
	version, versionErr := l.number(keyVersion)
	if err := cmp.Or(numberErr, indexErr, alignErr, versionErr); err != nil {
		return err
	}
	key := bundleKey{sourceOf(e), number}
	b := bundles[key]
	if b == nil {
		b = &Bundle{Name: key.name, Number: number}
		bundles[key] = b
	}
	b.slots = append(b.slots, slot{index, l[keyID], e})
	if index == 0 {
		b.align = max(align, 1)
		if l.has(keyMethod) {
			b.Compression = offload.Compression{Method: offload.Method(l[keyMethod]), Version: int(min(max(version, 2), 3))}
		}
	}
	return nil
}

// Len returns the number of the bundle's entries.
func (b Bundle) Len() int { return len(b.slots) }

// Load decodes the bundle, unless its contents have more than maxSize bytes. Zero means [offload.DefaultMaxSize].
func (b Bundle) Load(maxSize int64) (offload.Bundle, error) {
	var total int64
	for _, s := range b.slots {
		total += int64(s.entry.Size)
	}
	if err := checkTotal(b.Name, total, maxSize); err != nil {
		return offload.Bundle{}, err
	}
	bundle := offload.Bundle{Align: b.align}
	for _, s := range b.slots {
		data, err := s.entry.Append([]byte{})
		if err != nil {
			return offload.Bundle{}, err
		}
		bundle.Entries = append(bundle.Entries, offload.BundleEntry{ID: s.id, Data: data})
	}
	return bundle, nil
}
