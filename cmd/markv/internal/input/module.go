package input

import (
	"cmp"
	"fmt"
	"regexp"

	"github.com/markv/markv/cmd/markv/internal/unwrap"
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
	CanUnwrap      bool // the command has --unwrap, so errors may suggest it
}

// A Module is what a Reader made of a file.
type Module struct {
	Data    []byte // binary SPIR-V, after any stripping and renumbering
	Size    int    // its size before those
	Warning error  // if it is malformed, or could not be stripped or renumbered, and so is exact
}

// Read reads a file's one module. Its errors and warnings name the file.
func (r Reader) Read(f File) (Module, error) {
	data, doubt, err := r.binary(f)
	if err != nil {
		return Module{}, f.Wrap(err)
	}
	module, err := r.Prepare(data)
	module.Warning = f.Wrap(cmp.Or(module.Warning, doubt))
	return module, f.Wrap(err)
}

// binary returns a file's module, and any warning from finding it.
func (r Reader) binary(f File) (module []byte, doubt, err error) {
	data, err := f.readAs(func(head []byte) (int, error) {
		switch class, what := unwrap.Classify(head); {
		case IsModule(head):
			return r.MaxSize, nil
		case class == unwrap.Text:
			return unwrap.TextLimit(r.MaxSize), nil
		case !r.CanUnwrap, unwrap.Advice(head) != "":
			return 0, Explain(spirv.ErrNotSPIRV, head)
		case class == unwrap.Unknown:
			return 0, fmt.Errorf("%w; --unwrap looks inside it", Explain(spirv.ErrNotSPIRV, head))
		default:
			return 0, fmt.Errorf("%w: it is %s; --unwrap looks inside it", spirv.ErrNotSPIRV, what)
		}
	})
	if f.Item != nil {
		doubt = f.Item.Fault
	}
	if r.Validate {
		err = cmp.Or(err, doubt)
	}
	if err != nil || IsModule(data) {
		return data, doubt, err
	}
	found, err := modulesInText(data, r.MaxSize)
	switch {
	case err != nil:
	case found.count == 0:
		err = cmp.Or(found.warning, Explain(spirv.ErrNotSPIRV, data))
	case found.count > 1 && r.CanUnwrap:
		err = fmt.Errorf("it holds %d SPIR-V arrays; --unwrap takes them all, and markv extract splits them", found.count)
	case found.count > 1:
		err = fmt.Errorf("it holds %d SPIR-V arrays; split them with markv extract, or keep them together with markv pack", found.count)
	}
	return found.first, found.warning, err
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
