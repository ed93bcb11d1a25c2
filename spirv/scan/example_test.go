package scan_test

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"slices"

	"github.com/markv/markv/spirv/scan"
)

func ExampleModules() {
	module, err := os.ReadFile("../../testdata/shaders/glsl/tonemap.frag.spv")
	if err != nil {
		log.Fatal(err)
	}
	program := bytes.NewReader(slices.Concat([]byte("some code"), module, []byte("more code"))) // or an *os.File

	for span, err := range scan.Modules(program, program.Size()) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(span.Offset, span.Size == int64(len(module)))
	}
	// Output: 9 true
}
