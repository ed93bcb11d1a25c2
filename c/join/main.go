// Join makes the one header that users of the C decoder take from the files of c/src.
//
//	go run ./c/join c/src c/markv.h
package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"log"
	"os"
	"regexp"
)

// outline is the file that includes each of the others, in order.
const outline = "all.h"

var includeLine = regexp.MustCompile(`^#include "(.+)"\n$`)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: join SOURCE_FOLDER HEADER")
	}
	header, err := join(os.DirFS(os.Args[1]))
	if err != nil {
		log.Fatalf("%s: %v", os.Args[1], err)
	}
	err = os.WriteFile(os.Args[2], header, 0o666)
	if err != nil {
		log.Fatal(err)
	}
}

// join returns the outline with each #include "file" replaced by that file, under a line that names it.
func join(sources fs.FS) ([]byte, error) {
	text, err := fs.ReadFile(sources, outline)
	if err != nil {
		return nil, err
	}
	var header []byte
	for line := range bytes.Lines(text) {
		match := includeLine.FindSubmatch(line)
		if match == nil {
			header = append(header, line...)
			continue
		}
		name := string(match[1])
		part, err := fs.ReadFile(sources, name)
		if err != nil {
			return nil, err
		}
		header = fmt.Appendf(header, "/* ======== %s ======== */\n\n%s\n", name, part)
	}
	return header, nil
}
