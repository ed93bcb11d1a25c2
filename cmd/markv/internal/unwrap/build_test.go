package unwrap

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/klauspost/compress/zstd"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/markv/pack/packer"
)

const (
	skippableFrame = "\x50\x2A\x4D\x18\x02\x00\x00\x00hi"
	programStart   = "\xCF\xFA\xED\xFE\x00\x00\x00\x00"
)

// These are joined when the tests run, so that their own program, which one of them scans, holds neither.
var (
	xzHeader    = join(xzMagic, "\x00\x04", "\xE6\xD6\xB4\x46")
	fatbinStart = join(fatbinMagic, "\x01\x00\x10\x00\x04\x00\x00\x00\x00\x00\x00\x00\x02\x00\x01\x01")
)

func sample(name string) []byte {
	return must(os.ReadFile(filepath.Join(testkit.Root(), "testdata", name)))
}

// join takes strings and byte slices.
func join(parts ...any) (joined []byte) {
	for _, part := range parts {
		joined = fmt.Appendf(joined, "%s", part)
	}
	return joined
}

func written[W io.WriteCloser](newWriter func(io.Writer) W, data []byte) []byte {
	var out bytes.Buffer
	w := newWriter(&out)
	must(w.Write(data))
	must(0, w.Close())
	return out.Bytes()
}

func gzipOf(data []byte) []byte { return written(gzip.NewWriter, data) }
func zlibOf(data []byte) []byte { return written(zlib.NewWriter, data) }
func zstdOf(data []byte) []byte { return zstd.EncodeTo(nil, data) }

func arrayOf(name string, data []byte) string {
	return "char " + name + "[] = {" + strings.ReplaceAll(strings.Trim(fmt.Sprintf("%d", data), "[]"), " ", ",") + "};\n"
}

type member struct {
	name          string
	data          []byte
	method, flags uint16
}

func zipOf(members ...member) []byte {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	w.RegisterCompressor(zstd.ZipMethodWinZip, zstd.ZipCompressor())
	for _, m := range members {
		header := &zip.FileHeader{Name: m.name, Method: m.method, Flags: m.flags}
		create := w.CreateHeader
		if m.method != zip.Deflate && m.method != zstd.ZipMethodWinZip {
			header.CompressedSize64 = uint64(len(m.data))
			header.UncompressedSize64 = uint64(len(m.data))
			header.CRC32 = crc32.ChecksumIEEE(m.data)
			create = w.CreateRaw
		}
		must(must(create(header)).Write(m.data))
	}
	must(0, w.Close())
	return out.Bytes()
}

func tarOf(members ...member) []byte {
	var out bytes.Buffer
	w := tar.NewWriter(&out)
	for _, m := range members {
		must(0, w.WriteHeader(&tar.Header{Name: m.name, Size: int64(len(m.data))}))
		must(w.Write(m.data))
	}
	must(0, w.Close())
	return out.Bytes()
}

func arOf(members ...member) []byte {
	out := []byte(arMagic)
	for _, m := range members {
		out = fmt.Appendf(out, "%-48s%-10d`\n%s%s", m.name, len(m.data), m.data, "\n"[:len(m.data)%2])
	}
	return out
}

func gnuArchive() []byte {
	return arOf(member{name: "/", data: []byte("odd")}, member{name: "//", data: []byte("x/\na rather long name.spv/\n")},
		member{name: "/3", data: smallModule()}, member{name: "b.o/", data: join("\x00", smallModule())})
}

func bsdArchive() []byte {
	return arOf(member{name: "#1/12", data: join("long.spv\x00\x00\x00\x00", smallModule())}, member{name: "b.spv", data: smallModule()})
}

func packOf(members ...member) []byte {
	var inputs []packer.Input
	for _, m := range members {
		inputs = append(inputs, packer.Input{Name: m.name, Read: func() ([]byte, error) { return m.data, nil }})
	}
	var out bytes.Buffer
	must(0, packer.Write(&out, inputs))
	return out.Bytes()
}

func flipped(data []byte, offset int) []byte {
	data = slices.Clone(data)
	data[(offset+len(data))%len(data)] ^= 1
	return data
}
