package offload_test

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"testing"

	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/markv/pack/packer"
	"github.com/markv/markv/offload"
)

var bundlePath = flag.String("bundle", "", "a plain bundle of native images, for BenchmarkOneImage")

// BenchmarkOneImage times what it takes to get one image from a compressed bundle, and from a newly opened pack.
func BenchmarkOneImage(b *testing.B) {
	if *bundlePath == "" {
		b.Skip("name a bundle with -bundle")
	}
	plain := assert.Must(os.ReadFile(*bundlePath))
	var inputs []packer.Input
	for i, entry := range assert.Must(offload.ParseBundle(plain)).Entries {
		if len(entry.Data) > 0 {
			read := func() ([]byte, error) { return entry.Data, nil }
			inputs = append(inputs, packer.Input{Name: fmt.Sprintf("%03d", i), Read: read})
		}
	}
	for _, level := range []int{3, 19} {
		file, _, err := offload.Compress(plain, offload.Compression{Level: level})
		assert.NoError(b, err)
		b.Run(fmt.Sprint("bundle/level ", level), func(b *testing.B) {
			for b.Loop() {
				_, _, err := offload.Decompress(file, 0)
				assert.NoError(b, err)
			}
		})
	}
	for _, c := range []struct{ format, depth int }{{1, 0}, {2, 1}, {2, packer.DefaultMaxDepth}} {
		var file bytes.Buffer
		assert.NoError(b, packer.Write(&file, inputs, packer.WithFormat(c.format), packer.WithMaxDepth(c.depth)))
		for _, input := range inputs {
			b.Run(fmt.Sprintf("format %d/depth %d/%s", c.format, c.depth, input.Name), func(b *testing.B) {
				for b.Loop() {
					r := assert.Must(pack.NewReader(bytes.NewReader(file.Bytes()), int64(file.Len())))
					assert.Must(assert.Must(r.Find(input.Name)).Append(nil))
				}
			})
		}
	}
}
