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

	// Those parts are zeros, which cost no disk. Less is allowed of what does, so that a bomb cannot fill it.
	baseDiskBytes = 512 << 20

	// A member takes some bytes of a real file, however well it is compressed. So a small file is refused sooner.
	baseMembers    = 1 << 17
	bytesPerMember = 4

	maxZstdWindow   = 128 << 20 // as in the zstd command
	maxZipDirectory = 256 << 20
	maxInnerText    = 128 << 20 // text is held whole, and a small file can unwrap to a great deal of it
)

// ErrLimit means that a file is past one of the limits, and was given up.
var ErrLimit = errors.New("past a limit")

// A budget is what a file may still unwrap to.
type budget struct {
	bytes, allBytes     int64
	disk, allDisk       int64 // for temporary files
	members, allMembers int
}

func budgetFor(size int64) budget {
	share := bytesPerByte * min(size, 1<<50)
	bytes := baseBytes + share
	disk := baseDiskBytes + share
	members := int(min(baseMembers+size/bytesPerMember, maxMembers))
	return budget{bytes: bytes, allBytes: bytes, disk: disk, allDisk: disk, members: members, allMembers: members}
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

// spendDisk ends the walk if its temporary files have taken too much.
func (w *walk) spendDisk(bytes int64) {
	if w.budget.disk -= bytes; w.budget.disk < 0 {
		w.abort(fmt.Errorf("%w: it unwraps to more than %s of temporary files", ErrLimit, report.Count(w.budget.allDisk, "byte")))
	}
}

// countMembers reports whether the file may have so many more members. If not, it ends the walk.
func (w *walk) countMembers(n int) bool {
	if w.budget.members -= n; w.budget.members < 0 {
		w.abort(fmt.Errorf("%w: it has more than %s", ErrLimit, report.Count(w.budget.allMembers, "member")))
	}
	return !w.ended
}

// TextLimit is the most bytes of text that are read for a module of maxSize bytes. xxd -i takes 6.2 for each.
func TextLimit(maxSize int) int { return int(min(8*int64(maxSize)+4096, format.MaxSize)) }
