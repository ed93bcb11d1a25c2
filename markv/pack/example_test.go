package pack_test

import (
	"bytes"
	"fmt"
	"io/fs"
	"log"
	"os"

	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/markv/pack/packer"
)

func Example() {
	file := packOfMaterials() // in a program, go:embed would give what markv pack wrote

	shaders, err := pack.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		log.Fatal(err)
	}
	names, _ := fs.Glob(shaders, "materials/*door")
	for _, name := range names {
		module, err := shaders.ReadFile(name)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(name, len(module))
	}
	// Output:
	// materials/indoor 14124
	// materials/outdoor 17552
}

func packOfMaterials() []byte {
	var inputs []packer.Input
	for _, name := range []string{"indoor", "outdoor", "paint"} {
		inputs = append(inputs, packer.Input{Name: "materials/" + name, Read: func() ([]byte, error) {
			return os.ReadFile("../../testdata/shaders/variants/material." + name + ".frag.spv")
		}})
	}
	var file bytes.Buffer
	if err := packer.Write(&file, inputs); err != nil {
		log.Fatal(err)
	}
	return file.Bytes()
}
