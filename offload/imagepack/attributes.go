package imagepack

import (
	"fmt"
	"strconv"

	"github.com/markv/markv/markv/pack"
	_ "github.com/markv/markv/markv/pack/zstd" // native images and a table's other files
)

// The keys of attributes. Packs hold them, so they never change.
const (
	keyOffloadKind = "offload-kind"
	keyTriple      = "triple"
	keyProcessor   = "arch"

	keyBundle  = "bundle.number"
	keyIndex   = "bundle.index"
	keyID      = "bundle.id"
	keyAlign   = "bundle.align"
	keyMethod  = "bundle.method"
	keyVersion = "bundle.version"

	keyColumns = "sycl.columns"
	keyRow     = "sycl.row"
)

// set adds an attribute.
func (in *Input) set(key, value string) {
	in.Attributes = append(in.Attributes, pack.Attribute{Key: key, Value: []byte(value)})
}

// labels are an entry's attributes by key.
type labels map[string]string

func labelsOf(e pack.Entry) (labels, error) {
	attributes, err := e.Attributes()
	l := make(labels, len(attributes))
	for _, a := range attributes {
		l[a.Key] = string(a.Value)
	}
	return l, err
}

func (l labels) has(key string) bool {
	_, ok := l[key]
	return ok
}

// number returns an attribute that is a count, or 0 if there is none.
func (l labels) number(key string) (int64, error) {
	if !l.has(key) {
		return 0, nil
	}
	n, err := strconv.ParseUint(l[key], 10, 63)
	if err != nil {
		return 0, fmt.Errorf("attribute %s is %w: %.40q is not a number", key, pack.ErrCorrupt, l[key])
	}
	return int64(n), nil
}
