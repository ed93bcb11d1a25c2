package input

import (
	"errors"
	"fmt"
	"regexp"

	"github.com/markv/markv/cmd/markv/internal/textform"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/spirv"
)

// A Reader makes modules of files, in binary or in a text form. It is safe for concurrent use.
type Reader struct {
	MaxSize        int
	Validate       bool // refuse a malformed module, in place of a warning
	Strip          bool
	KeepNames      *regexp.Regexp // the names that Strip spares, or nil
	KeepKernelInfo bool           // see spirv.StripOptions
	Renumber       bool
}

// A Module is what a Reader made of a file.
type Module struct {
	Data    []byte // binary SPIR-V, after any stripping and renumbering
	Size    int    // its size before those
	Warning error  // if it is malformed, or could not be stripped or renumbered, and so is exact
}

// Read reads a file's one module. Its errors and warnings name the file.
func (r Reader) Read(f File) (Module, error) {
	data, err := r.binary(f)
	if err != nil {
		return Module{}, f.Wrap(err)
	}
	module, err := r.Prepare(data)
	module.Warning = f.Wrap(module.Warning)
	return module, f.Wrap(err)
}

func (r Reader) binary(f File) ([]byte, error) {
	data, err := f.readAs(func(head []byte) (int, error) {
		switch {
		case IsModule(head):
			return r.MaxSize, nil
		case mayBeText(head):
			return textLimit(r.MaxSize), nil
		}
		return 0, Explain(spirv.ErrNotSPIRV, head)
	})
	if err != nil || IsModule(data) {
		return data, err
	}
	switch arrays, err := textform.Parse(data); {
	case errors.Is(err, textform.ErrNoArray):
		return nil, Explain(spirv.ErrNotSPIRV, data)
	case err != nil:
		return nil, err
	case len(arrays) > 1:
		return nil, fmt.Errorf("it holds %d SPIR-V arrays; split them with markv extract, or keep them together with markv pack", len(arrays))
	default:
		return arrays[0].Data, nil
	}
}

// Prepare checks, strips and renumbers a binary module that came from elsewhere, such as a container.
func (r Reader) Prepare(data []byte) (Module, error) {
	if err := format.CheckSize(len(data), r.MaxSize); err != nil {
		return Module{}, err
	}
	fault := spirv.Validate(data)
	if fault != nil && r.Validate {
		return Module{}, fault
	}
	if fault == nil {
		var rewritten []byte
		if rewritten, fault = r.rewrite(data); fault == nil {
			return Module{Data: rewritten, Size: len(data)}, nil
		}
	}
	return Module{Data: data, Size: len(data), Warning: fmt.Errorf("%w; kept exactly as it is", fault)}, nil
}

func (r Reader) rewrite(data []byte) (_ []byte, err error) {
	if r.Strip {
		options := spirv.StripOptions{KeepKernelInfo: r.KeepKernelInfo}
		if r.KeepNames != nil {
			options.KeepName = r.KeepNames.MatchString
		}
		if data, err = spirv.StripWith(data, options); err != nil {
			return nil, err
		}
	}
	if r.Renumber {
		return spirv.Renumber(data)
	}
	return data, nil
}
