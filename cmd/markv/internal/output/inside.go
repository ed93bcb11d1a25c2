package output

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"github.com/markv/markv/cmd/markv/internal/report"
)

// ErrLinkOut refuses a file that would not be in the output folder.
var ErrLinkOut = errors.New("a link on the way leads out of the output folder, or is absolute, and will not be followed")

// CheckInside refuses a name with forward slashes if a link in the folder would take it elsewhere.
// The folder itself may be a link, since the user named it.
func CheckInside(folder, name string) error {
	root, err := os.OpenRoot(folder)
	if err == nil {
		defer root.Close()
		_, err = root.Stat(filepath.FromSlash(name))
	}
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	// Package os does not export its error for an escape. It is the one that does not come from the system.
	if _, fromSystem := errors.AsType[syscall.Errno](err); !fromSystem {
		err = ErrLinkOut
	}
	return report.InFile(Below(folder, name), err)
}
