package packfile

import "bytes"

// AppendUnzstd appends the size bytes that the body of a Zstd entry holds. Its dictionary may be nil.
// It is nil unless the program links package markv/pack/zstd.
var AppendUnzstd func(dst, body, dictionary []byte, size int) ([]byte, error)

// SuitsAsDictionary reports whether every Zstandard decoder takes data as a dictionary of raw content (RFC 8878, 5).
func SuitsAsDictionary(data []byte) bool {
	const shortest, magic = 8, "\x37\xa4\x30\xec"
	return len(data) >= shortest && !bytes.HasPrefix(data, []byte(magic))
}
