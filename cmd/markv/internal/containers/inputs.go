// Package containers takes offload bundles and SYCL file tables apart into the entries of a pack, and rebuilds
// their files from those entries. Package imagepack knows the entries; this one knows the files.
package containers

import (
	"errors"
	"strings"

	"github.com/markv/markv/cmd/markv/internal/input"
	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/offload"
	"github.com/markv/markv/offload/imagepack"
)

// Inputs returns a pack entry for each image of a bundle, an OffloadBinary or an ELF file.
func Inputs(file input.File, maxSize int) ([]imagepack.Input, error) {
	contents, err := file.Open(offload.DefaultMaxSize)
	if err != nil {
		return nil, err
	}
	defer contents.Close()
	inputs, err := imagepack.ContainerInputs(file.Name, reopened{file}, contents.Size(), int64(maxSize))
	if err == nil && len(inputs) == 0 {
		err = errors.New("the container holds no images")
	}
	return inputs, err
}

// A reopened file is open only during a read, as a pack may have more inputs than a process may have open.
type reopened struct{ input.File }

func (f reopened) ReadAt(data []byte, offset int64) (int, error) {
	contents, err := f.Open(offload.DefaultMaxSize)
	if err != nil {
		return 0, err
	}
	defer contents.Close()
	return contents.ReadAt(data, offset)
}

// TableInputs returns the pack entries for a SYCL file table. protect is told the path of each file that it names.
func TableInputs(file input.File, maxSize int, protect func(path string)) ([]imagepack.Input, error) {
	if file.Path == input.Stdin || !file.Info.Mode().IsRegular() {
		return nil, errors.New("a table must be a file, as its cells may be paths beside it")
	}
	table, err := offload.ReadTable(file.Path, int64(maxSize))
	if err != nil {
		return nil, tableError(file, err)
	}
	for _, cell := range table.Paths {
		protect(cell)
	}
	return imagepack.TableInputs(file.Name, table)
}

// tableError keeps "TABLE: CAUSE" and "TABLE:LINE: CAUSE" from being given the table's name a second time.
func tableError(file input.File, err error) error {
	rest, named := strings.CutPrefix(err.Error(), file.Path)
	if !named || !strings.HasPrefix(rest, ":") {
		return err
	}
	line, _, _ := strings.Cut(rest, ": ")
	return report.InFile(file.Path+line, errors.Unwrap(err))
}
