package unwrap

import (
	"errors"
	"fmt"

	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/internal/format"
)

// The limits for one file. docs/limits.md states them too.
const (
	maxDepth    = 16      // layers around one piece
	maxMembers  = 1 << 20 // of all its archives, packs and databases together
	maxWarnings = 1000    // the rest are only counted

	// A file may unwrap to baseBytes, and bytesPerByte more for each of its own. Deflate alone reaches
	// 1,032 to 1, but real files do so only in small parts, which the base allows for.
	baseBytes    = 4 << 30
	bytesPerByte = 100

	maxZstdWindow   = 128 << 20 // as in the zstd command
	maxZipDirectory = 256 << 20
	maxInnerText    = 128 << 20 // text is held whole, and a small file can unwrap to a great deal of it
)

// ErrLimit means that a file is past one of the limits, and was given up.
var ErrLimit = errors.New("past a limit")

// A budget is what a file may still unwrap to.
type budget struct {
	bytes, allBytes int64
	members         int
}

func budgetFor(size int64) budget {
	bytes := baseBytes + bytesPerByte*min(size, 1<<50)
	return budget{bytes: bytes, allBytes: bytes, members: maxMembers}
}

// afford reports whether so many more bytes may be unwrapped. If not, it ends the walk.
func (w *walk) afford(bytes uint64) bool {
	if bytes > uint64(w.budget.bytes) {
		w.abort(fmt.Errorf("%w: it unwraps to more than %s", ErrLimit, report.Count(w.budget.allBytes, "byte")))
	}
	return !w.ended
}

// spend is afford for bytes that are unwrapped now.
func (w *walk) spend(bytes int64) bool {
	if w.afford(uint64(bytes)) {
		w.budget.bytes -= bytes
	}
	return !w.ended
}

// countMembers reports whether the file may have so many more members. If not, it ends the walk.
func (w *walk) countMembers(n int) bool {
	if w.budget.members -= n; w.budget.members < 0 {
		w.abort(fmt.Errorf("%w: it has more than %s", ErrLimit, report.Count(maxMembers, "member")))
	}
	return !w.ended
}

// TextLimit is the most bytes of text that are read for a module of maxSize bytes. xxd -i takes 6.2 for each.
func TextLimit(maxSize int) int { return int(min(8*int64(maxSize)+4096, format.MaxSize)) }
