package markv_test

import (
	"bytes"
	"errors"
	"fmt"
	"log"
	"os"

	"github.com/markv/markv/markv"
)

func Example() {
	module, err := os.ReadFile("../testdata/shaders/glsl/tonemap.frag.spv")
	if err != nil {
		log.Fatal(err)
	}
	stream, err := markv.Encode(nil, module)
	if err != nil {
		log.Fatal(err)
	}
	back, err := markv.Decode(nil, stream)
	fmt.Println(len(stream) < len(module)/5, bytes.Equal(back, module), err)
	// Output: true true <nil>
}

func ExampleNewDecoder() {
	stream, _ := markv.Encode(nil, append([]byte("\x03\x02\x23\x07"), make([]byte, 5000)...))

	decoder := markv.NewDecoder(markv.WithMaxSize(4096))
	_, err := decoder.Decode(nil, stream)
	fmt.Println(errors.Is(err, markv.ErrTooLarge))
	fmt.Println(markv.DecodedSize(stream))
	// Output:
	// true
	// 5004 <nil>
}
