// The attributes of an entry ("Attributes"): keys and values end to end, each after its length.

package packfile

import (
	"encoding/binary"

	"github.com/markv/markv/internal/format"
)

// AppendAttribute appends one attribute of a record.
func AppendAttribute(dst []byte, key string, value []byte) []byte {
	dst = append(binary.AppendUvarint(dst, uint64(len(key))), key...)
	return append(binary.AppendUvarint(dst, uint64(len(value))), value...)
}

// CutAttribute returns the first attribute of a record, and the rest.
func CutAttribute(src []byte) (key, value, rest []byte, err error) {
	var fields [2][]byte
	for i := range fields {
		length, n := binary.Uvarint(src[:min(len(src), binary.MaxVarintLen32)])
		if n <= 0 || length > uint64(len(src)-n) {
			return nil, nil, nil, format.Corrupt("a length is out of range")
		}
		fields[i] = src[n:][:length:length]
		src = src[n:][length:]
	}
	return fields[0], fields[1], src, nil
}
