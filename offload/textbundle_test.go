package offload

import (
	"os"
	"strings"
	"testing"

	"github.com/markv/markv/internal/testkit/assert"
)

const textBundle = "\n; " + bundleMagic + "__START__ " + hostID + "\n\n; " + bundleMagic + "__END__ " + hostID + "\n" +
	"\n; " + bundleMagic + "__START__ " + amdID + "\ndevice\n; " + bundleMagic + "__END__ " + amdID + "\n"

func TestTextBundlesAsPeopleSaveThem(t *testing.T) {
	for _, text := range []string{textBundle, textBundle[1:], "\ufeff" + textBundle, strings.ReplaceAll(textBundle, "\n", "\r\n")} {
		assert.Equal(t, listing(t, []byte(text)), []string{
			"text bundle/entry 0: empty host x86_64-unknown-linux-gnu",
			"text bundle/entry 1: unknown hipv4 amdgcn-amd-amdhsa gfx90a",
		})
		assert.Equal(t, contents(t, compressed([]byte(text), 3, Zstd), ScanOptions{}), [][]byte{{}, []byte("device")})
	}
	_, _, err := Compress([]byte(textBundle[:strings.Index(textBundle, "device")]), Compression{})
	wantError(t, err, ErrCorrupt, "entry 1 of the text bundle has no end")
}

func TestTextBundlesAgreeWithTheBundler(t *testing.T) {
	t.Chdir(t.TempDir())
	want := [][]byte{[]byte("host\n"), []byte("no line end")}
	writeFile(t, "host", want[0])
	writeFile(t, "device", want[1])
	for _, kind := range []string{"ii", "ll", "s"} {
		command := "clang-offload-bundler-22 --type=" + kind + " --targets=" + hostID + "," + amdID
		plain := build(t, command+" --input=host --input=device --output=", "plain")
		theirs := build(t, command+" --input=host --input=device --compress --output=", "theirs")
		again, _, err := Decompress(theirs, 0)
		assert.Equal(t, err, nil)
		assert.Equal(t, again, plain)
		assert.Equal(t, contents(t, plain, ScanOptions{}), want)
		assert.Equal(t, contents(t, theirs, ScanOptions{}), want)
		for _, method := range []Method{Zlib, Zstd} {
			writeFile(t, "ours", compressed(plain, 3, method))
			run(t, command+" --unbundle --input=ours --output=0 --output=1")
			assert.Equal(t, [][]byte{assert.Must(os.ReadFile("0")), assert.Must(os.ReadFile("1"))}, want)
		}
	}
}
