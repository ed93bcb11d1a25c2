// Embed carries a pack of shaders inside a Go program, and reads one back. With glslang and make on PATH:
//
//	go generate && go run . sky.frag.spv
package main

import (
	"bytes"
	"embed"
	"fmt"
	"log"
	"os"

	"github.com/markv/markv/markv/pack"
)

//go:generate make --silent

// The folder is embedded, and not the pack itself, so that the program compiles before the pack exists.
//
//go:embed all:assets
var assets embed.FS

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: embed NAME")
	}
	file, err := assets.ReadFile("assets/shaders.mvp")
	if err != nil {
		log.Fatal("there is no pack yet: run go generate")
	}
	shaders, err := pack.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		log.Fatal(err)
	}
	module, err := shaders.ReadFile(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s: %d bytes of SPIR-V, starting % x, from a pack of %d\n", os.Args[1], len(module), module[:4], len(file))
}
