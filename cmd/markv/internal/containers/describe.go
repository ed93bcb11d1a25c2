package containers

import (
	"cmp"
	"encoding/hex"
	"unicode/utf8"

	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/offload"
	"github.com/markv/markv/offload/imagepack"
)

// A Listing holds the fields that list --json adds for the code of a table's row.
// An empty cell has no field, and an empty file an empty one. A manifest is text if it is UTF-8.
type Listing struct {
	Properties     []listedPropertySet `json:"properties,omitzero"`
	Symbols        []string            `json:"symbols,omitzero"`
	Manifest       *string             `json:"manifest,omitzero"`
	ManifestBase64 []byte              `json:"manifest_base64,omitzero"`
}

type listedPropertySet struct {
	Name       string           `json:"name"`
	Properties []listedProperty `json:"properties"`
}

// A listedProperty has its bytes in hex, which cannot be taken for the base64 of a property file.
type listedProperty struct {
	Name  string  `json:"name"`
	Type  string  `json:"type"`
	Value *uint32 `json:"value,omitzero"`
	Bits  *uint64 `json:"bits,omitzero"`
	Hex   *string `json:"hex,omitzero"`
}

// Describe returns the Listing of an entry that has these attributes. It is empty unless the entry is a row's code.
func Describe(r *pack.Reader, e pack.Entry, attributes []pack.Attribute) (l Listing, _ error) {
	if len(attributes) == 0 {
		return l, nil
	}
	image, ok, err := imagepack.ImageOf(r, e)
	if !ok {
		return l, err
	}
	sets, setsErr := image.Properties()
	symbols, symbolsErr := image.Symbols()
	manifest, manifestErr := image.Manifest()
	if l.Symbols = symbols; sets != nil {
		l.Properties = make([]listedPropertySet, len(sets))
	}
	for i, set := range sets {
		l.Properties[i] = listPropertySet(set)
	}
	if manifest != nil && utf8.Valid(manifest) {
		l.Manifest = new(string(manifest))
	} else {
		l.ManifestBase64 = manifest
	}
	return l, cmp.Or(setsErr, symbolsErr, manifestErr)
}

func listPropertySet(set offload.PropertySet) listedPropertySet {
	properties := make([]listedProperty, len(set.Properties))
	for i, p := range set.Properties {
		if p.Type == offload.PropertyUint32 {
			properties[i] = listedProperty{Name: p.Name, Type: "uint32", Value: &p.Uint32}
		} else {
			properties[i] = listedProperty{Name: p.Name, Type: "bytes", Bits: &p.Bits, Hex: new(hex.EncodeToString(p.Bytes))}
		}
	}
	return listedPropertySet{set.Name, properties}
}
