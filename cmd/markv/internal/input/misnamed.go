package input

import (
	"errors"
	"fmt"
	"os"
	"path"
	"strings"

	"github.com/markv/markv/cmd/markv/internal/unwrap"
	"github.com/markv/markv/spirv"
)

// This file tells of what a walk leaves out although its name promises an input. Silence would ship a pack
// that lacks a shader.

// promisesModule reports whether a file's name says that it is a module, in a search for modules.
func (w *walk) promisesModule(f File) bool {
	extension := strings.ToLower(path.Ext(f.Name))
	return w.Modules && (extension == ".spv" || extension == ".spirv")
}

func (w *walk) warn(err error) {
	if w.Warn != nil {
		w.Warn(err)
	}
}

// passOver leaves a file out, and tells the cause if its name promised more.
func (w *walk) passOver(f File, cause error) {
	switch {
	case hasSuffix(f.Name, w.Suffixes...), w.Strict && w.promisesModule(f):
		w.emit(f, f.Wrap(cause))
	case w.promisesModule(f):
		w.warn(f.Wrap(fmt.Errorf("passed over: %w", cause)))
	}
}

// missing deals with an entry of a folder that leads to nothing.
func (w *walk) missing(f File) {
	target, err := os.Readlink(f.Path)
	if err != nil {
		return // no link, but a file that another program has just removed
	}
	cause := fmt.Errorf("it is a link to %s, which does not exist", target)
	if path.Ext(f.Name) == "" { // it may have been a whole folder of inputs
		w.warn(f.Wrap(fmt.Errorf("passed over: %w", cause)))
		return
	}
	w.passOver(f, cause)
}

// notModule leaves out a file that the search does not match.
func (w *walk) notModule(f File, head []byte) {
	if w.promisesModule(f) {
		w.passOver(f, w.whyNoModule(f, head))
	}
}

// doubt warns of a file that is taken whatever it holds, if its name promises a module and it is none.
func (w *walk) doubt(f File) {
	if !w.promisesModule(f) {
		return
	}
	head, err := f.Head(HeadSize)
	class, _ := unwrap.Classify(head)
	if err != nil || IsModule(head) || class != unwrap.Unknown && class != unwrap.Text { // reading it will open it, or say why not
		return
	}
	cause := w.whyNoModule(f, head)
	if !w.Text || !errors.Is(cause, errTextForm) {
		w.warn(f.Wrap(cause))
	}
}

var errTextForm = errors.New("it is SPIR-V as text, which in a folder needs --text")

func (w *walk) whyNoModule(f File, head []byte) error {
	if found, _ := f.holdsArrays(head, w.MaxSize); found { // text that cannot be read is no module either
		return errTextForm
	}
	return Explain(spirv.ErrNotSPIRV, head)
}
