package zstd_test

import (
	"bytes"
	"fmt"
	"log"

	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/markv/pack/packer"
	_ "github.com/markv/markv/markv/pack/zstd"
)

func Example() {
	var file bytes.Buffer
	notes := packer.Input{Name: "notes.txt", Read: func() ([]byte, error) { return bytes.Repeat([]byte("not SPIR-V "), 50), nil }}
	if err := packer.Write(&file, []packer.Input{notes}); err != nil {
		log.Fatal(err)
	}

	r, err := pack.NewReader(bytes.NewReader(file.Bytes()), int64(file.Len()))
	if err != nil {
		log.Fatal(err)
	}
	e, err := r.Find("notes.txt")
	if err != nil {
		log.Fatal(err)
	}
	data, err := e.Append(nil)
	fmt.Println(e.Method, len(data), err)
	// Output: zstd 550 <nil>
}
