package offload

import (
	"fmt"
	"strings"
)

// Property files use the standard alphabet, but with no padding and the least significant bits
// first. encoding/base64 would decode them to other bytes, with no error.
const base64Alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

func appendBase64(dst, data []byte) []byte {
	var pending, count uint
	for _, b := range data {
		pending |= uint(b) << count
		for count += 8; count >= 6; count -= 6 {
			dst = append(dst, base64Alphabet[pending&63])
			pending >>= 6
		}
	}
	if count > 0 {
		dst = append(dst, base64Alphabet[pending])
	}
	return dst
}

func decodeBase64(text string) ([]byte, error) {
	data := make([]byte, 0, len(text)/4*3+2)
	var pending, count uint
	for _, char := range text {
		digit := strings.IndexRune(base64Alphabet, char)
		if digit < 0 {
			return nil, fmt.Errorf("%w: %q in a base64 value", ErrCorrupt, char)
		}
		pending |= uint(digit) << count
		if count += 6; count >= 8 {
			data = append(data, byte(pending))
			pending, count = pending>>8, count-8
		}
	}
	if len(text)%4 == 1 {
		return nil, fmt.Errorf("%w: a base64 value cannot have %d characters", ErrCorrupt, len(text))
	}
	if pending != 0 {
		return nil, fmt.Errorf("%w: a base64 value has bits set after its last byte", ErrCorrupt)
	}
	return data, nil
}
