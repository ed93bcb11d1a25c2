package scan

import "io"

// windowSize is twice the longest instruction, so that each refill moves a good way on.
const windowSize = 512 << 10

// window buffers a file for a caller that only moves forward.
type window struct {
	file   io.ReaderAt
	size   int64
	start  int64 // of buffer
	buffer []byte
	err    error
}

// from returns the buffered bytes from offset on: at least n, unless the file ends
// first or reading fails.
func (w *window) from(offset int64, n int) []byte {
	if w.err != nil || offset >= w.size {
		return nil
	}
	if min(offset+int64(n), w.size) > w.start+int64(len(w.buffer)) {
		if w.buffer == nil {
			w.buffer = make([]byte, min(windowSize, w.size-offset))
		}
		w.start, w.buffer = offset, w.buffer[:min(windowSize, w.size-offset)]
		if read, err := w.file.ReadAt(w.buffer, offset); read < len(w.buffer) {
			if w.err = err; err == io.EOF {
				w.err = io.ErrUnexpectedEOF
			}
			return nil
		}
	}
	return w.buffer[offset-w.start:]
}
