package input

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/markv/markv/cmd/markv/internal/textform"
	"github.com/markv/markv/cmd/markv/internal/unwrap"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/format/packfile"
	"github.com/markv/markv/internal/format/streamfile"
	"github.com/markv/markv/offload"
	"github.com/markv/markv/spirv"
)

// The usual endings of names.
const (
	StreamSuffix = ".markv"
	PackSuffix   = ".mvp"
)

// CutSuffix takes a suffix, in any letter case, off a name that is longer than it.
func CutSuffix(name, suffix string) (string, bool) {
	end := len(name) - len(suffix)
	if end <= 0 || name[end-1] == '/' || !strings.EqualFold(name[end:], suffix) {
		return name, false
	}
	return name[:end], true
}

func hasSuffix(name string, suffixes ...string) bool {
	return slices.ContainsFunc(suffixes, func(suffix string) bool {
		_, found := CutSuffix(name, suffix)
		return found
	})
}

// IsModule reports whether a file starts as a SPIR-V module does.
func IsModule(head []byte) bool {
	_, ok := spirv.ByteOrder(head)
	return ok
}

// IsStream reports whether a file starts as a markv stream does.
func IsStream(head []byte) bool { return bytes.HasPrefix(head, []byte(streamfile.Magic)) }

// IsPack reports whether a file starts as a markv pack does.
func IsPack(head []byte) bool { return bytes.HasPrefix(head, []byte(packfile.Magic)) }

// IsModel reports whether a file starts as a markv model does.
func IsModel(head []byte) bool { return bytes.HasPrefix(head, []byte(modelfile.Magic)) }

// IsContainer reports whether a file starts as an offload bundle or an OffloadBinary does.
func IsContainer(head []byte) bool { return containerNames[offload.KindOf(head)] != "" }

var containerNames = map[offload.Kind]string{
	offload.KindBundle:           "a plain offload bundle",
	offload.KindTextBundle:       "a text offload bundle",
	offload.KindCompressedBundle: "a compressed offload bundle",
	offload.KindOffloadBinary:    "an OffloadBinary file",
}

// IsTable reports whether a file starts with the title line of a SYCL file table, which has a column for code.
func IsTable(head []byte) bool {
	text, _ := withoutBOM(head) // a head may end inside a character
	titles, opened := bytes.CutPrefix(bytes.TrimSpace(text), []byte("["))
	if !opened {
		return false
	}
	titles, _, _ = bytes.Cut(titles, []byte("]"))
	return slices.ContainsFunc(strings.Split(string(titles), "|"), func(title string) bool {
		return strings.EqualFold(strings.TrimSpace(title), string(offload.ColumnCode))
	})
}

// Explain adds to an error such as markv.ErrNotStream what the file is instead, and what to do with it.
func Explain(err error, data []byte) error {
	format, ok := identify(data)
	if !ok {
		return fmt.Errorf("%w: it starts with the bytes % x", err, data[:min(len(data), 4)])
	}
	return fmt.Errorf("%w: it is %s; %s", err, format.Name, format.Advice)
}

func identify(data []byte) (textform.Format, bool) {
	switch {
	case IsModule(data):
		return textform.Format{Name: "a SPIR-V module", Advice: "compress it with markv encode or markv pack"}, true
	case IsStream(data):
		return textform.Format{Name: "already encoded by markv", Advice: "restore it with markv decode"}, true
	case IsPack(data):
		return textform.Format{Name: "a markv pack", Advice: "read it with markv list, get or unpack"}, true
	case IsModel(data):
		return textform.Format{Name: "a markv model", Advice: "pass it with --model"}, true
	case IsContainer(data):
		return textform.Format{
			Name:   containerNames[offload.KindOf(data)],
			Advice: "list its images with markv scan, save them with markv extract, or store them with markv pack",
		}, true
	case IsTable(data[:min(len(data), HeadSize)]):
		return textform.Format{Name: "a SYCL file table", Advice: "store its files with markv pack --batch"}, true
	}
	head := data[:min(len(data), HeadSize)]
	if class, what := unwrap.Classify(head); class != unwrap.Unknown && class != unwrap.Text {
		const lookInside = "look for modules inside it with markv scan, and save them with markv extract"
		return textform.Format{Name: what, Advice: cmp.Or(unwrap.Advice(head), lookInside)}, true
	}
	return textform.Identify(data)
}
