package packer_test

import (
	"bytes"
	"fmt"
	"log"
	"os"

	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/markv/pack/packer"
)

func Example() {
	var inputs []packer.Input
	for _, variant := range []string{"indoor", "outdoor"} {
		path := "../../../testdata/shaders/variants/material." + variant + ".frag.spv"
		inputs = append(inputs, packer.Input{
			Name:       "material/" + variant,
			Attributes: []pack.Attribute{{Key: "stage", Value: []byte("fragment")}},
			Read:       func() ([]byte, error) { return os.ReadFile(path) },
		})
	}
	var file bytes.Buffer
	if err := packer.Write(&file, inputs, packer.WithMaxDepth(2)); err != nil {
		log.Fatal(err)
	}

	r, err := pack.NewReader(bytes.NewReader(file.Bytes()), int64(file.Len()))
	if err != nil {
		log.Fatal(err)
	}
	for e, err := range r.Entries() {
		if err != nil {
			log.Fatal(err)
		}
		attributes, _ := e.Attributes()
		fmt.Printf("%s %d %s\n", e.Name, e.Size, attributes)
	}
	// Output:
	// material/indoor 14124 [{stage fragment}]
	// material/outdoor 17552 [{stage fragment}]
}
