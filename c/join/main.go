// Join makes the files that users of the C code take, markv.h, libmarkv.h and libmarkv.c, from those of c/src.
//
//	go run ./c/join c/src model c
package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
)

// A product is a file that is joined from an outline, which includes its parts in order.
type product struct {
	name, outline string
	// header is a product that this one includes as it stands. The parts that it has are not repeated.
	header *product
}

var (
	libraryHeader = product{name: "libmarkv.h", outline: "libmarkv.h"}
	products      = []product{
		{name: "markv.h", outline: "all.h"},
		libraryHeader,
		{name: "libmarkv.c", outline: "libmarkv.c", header: &libraryHeader},
	}
)

var directive = regexp.MustCompile(`^#(include|embed) "(.+)"\n$`)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 4 {
		log.Fatal("usage: join SOURCE_FOLDER MODEL_FOLDER OUTPUT_FOLDER")
	}
	for _, p := range products {
		text, err := newJoiner(os.Args[1], os.Args[2]).join(p)
		if err != nil {
			log.Fatalf("%s: %v", p.name, err)
		}
		err = os.WriteFile(filepath.Join(os.Args[3], p.name), text, 0o666)
		if err != nil {
			log.Fatal(err)
		}
	}
}

// A joiner makes one product.
type joiner struct {
	sources, models fs.FS
	joined          map[string]bool
}

func newJoiner(sources, models string) joiner {
	return joiner{sources: os.DirFS(sources), models: os.DirFS(models), joined: map[string]bool{}}
}

func (j joiner) join(p product) ([]byte, error) {
	kept := ""
	if p.header != nil {
		kept = p.header.name
		_, err := j.join(*p.header)
		if err != nil {
			return nil, err
		}
	}
	return j.expand(p.outline, kept)
}

// expand returns a source with each #include "file" but that of kept replaced by the file, under a line that names it,
// and each #embed "model" by the model's bytes, as C23 would.
func (j joiner) expand(source, kept string) ([]byte, error) {
	j.joined[source] = true
	text, err := fs.ReadFile(j.sources, source)
	if err != nil {
		return nil, err
	}
	var out, part []byte
	for line := range bytes.Lines(text) {
		match := directive.FindStringSubmatch(string(line))
		switch {
		case match == nil || match[2] == kept:
			out = append(out, line...)
		case match[1] == "embed":
			part, err = fs.ReadFile(j.models, match[2])
			out = appendNumbers(out, part)
		case !j.joined[match[2]]:
			part, err = j.expand(match[2], kept)
			out = fmt.Appendf(out, "/* ======== %s ======== */\n\n%s\n", match[2], part)
		}
		if err != nil {
			return nil, err
		}
	}
	return out, nil
}

func appendNumbers(out, data []byte) []byte {
	const perLine = 64
	for i, b := range data {
		out = strconv.AppendUint(out, uint64(b), 10)
		out = append(out, ',')
		if (i+1)%perLine == 0 || i+1 == len(data) {
			out = append(out, '\n')
		}
	}
	return out
}
