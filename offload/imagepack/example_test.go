package imagepack_test

import (
	"bytes"
	"fmt"
	"log"

	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/markv/pack/packer"
	"github.com/markv/markv/offload"
	"github.com/markv/markv/offload/imagepack"
)

// packedTable does what markv pack --batch does, for a table that offload.ReadTable might give.
func packedTable() []byte {
	inputs, err := imagepack.TableInputs("app.table", offload.Table{Rows: []offload.Row{
		{Code: []byte("code of fill"), Symbols: []string{"_ZTS4Fill"}},
		{
			Code:     []byte("code of saxpy"),
			Symbols:  []string{"_ZTS5Saxpy"},
			Manifest: []byte("built by CI"),
			Properties: []offload.PropertySet{{Name: "SYCL/misc properties", Properties: []offload.Property{
				{Name: "optLevel", Type: offload.PropertyUint32, Uint32: 2},
			}}},
		},
	}})
	if err != nil {
		log.Fatal(err)
	}
	var entries []packer.Input
	for _, input := range inputs {
		entries = append(entries, packer.Input(input))
	}
	var file bytes.Buffer
	if err := packer.Write(&file, entries); err != nil {
		log.Fatal(err)
	}
	return file.Bytes()
}

func Example() {
	file := packedTable()
	p, err := pack.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		log.Fatal(err)
	}
	images, err := imagepack.NewReader(p)
	if err != nil {
		log.Fatal(err)
	}
	image, err := images.FindKernel("_ZTS5Saxpy")
	if err != nil {
		log.Fatal(err)
	}
	code, err := image.Code()
	if err != nil {
		log.Fatal(err)
	}
	sets, err := image.Properties()
	if err != nil {
		log.Fatal(err)
	}
	manifest, err := image.Manifest()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("row %d: %s, %s\n", image.Row, code, manifest)
	fmt.Println(sets[0].Name, sets[0].Properties[0].Name, sets[0].Properties[0].Uint32)
	// Output:
	// row 1: code of saxpy, built by CI
	// SYCL/misc properties optLevel 2
}
