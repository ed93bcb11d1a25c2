package packfile

// AppendUnzstd appends the size bytes that the body of a Zstd entry holds.
// It is nil unless the program links package markv/pack/zstd.
var AppendUnzstd func(dst, body []byte, size int) ([]byte, error)
