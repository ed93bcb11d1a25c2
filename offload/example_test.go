package offload_test

import (
	"bytes"
	"fmt"
	"log"

	"github.com/markv/markv/offload"
)

func Example() {
	bundle := offload.Bundle{Entries: []offload.BundleEntry{
		{ID: "host-x86_64-unknown-linux-gnu-"},
		{ID: "hip-spirv64-amd-amdhsa--amdgcnspirv", Data: []byte("\x03\x02\x23\x07")},
	}}
	plain, err := bundle.Encode(offload.DefaultMaxSize)
	if err != nil {
		log.Fatal(err)
	}
	file, _, err := offload.Compress(plain, offload.Compression{Level: 19})
	if err != nil {
		log.Fatal(err)
	}

	for image, err := range offload.Scan(bytes.NewReader(file), int64(len(file)), offload.ScanOptions{}) {
		if err != nil {
			log.Fatal(err)
		}
		if image.Matches("spirv64") {
			fmt.Printf("%q: %s, %d bytes, for %s\n", image.Path, image.Kind, image.Size, image.Processor)
		}
	}
	// Output: ["compressed bundle 0" "entry 1"]: spirv, 4 bytes, for amdgcnspirv
}

func ExampleParseProperties() {
	sets, err := offload.ParseProperties("k.prop", []byte("[SYCL/misc properties]\noptLevel=1|2\nmask=2|IAAAAAAAAAQA\n"))
	if err != nil {
		log.Fatal(err)
	}
	level, mask := sets[0].Properties[0], sets[0].Properties[1]
	fmt.Println(level.Name, level.Uint32)
	fmt.Printf("%s %x, %d bits\n", mask.Name, mask.Bytes, mask.Bits)
	// Output:
	// optLevel 2
	// mask 01, 8 bits
}
