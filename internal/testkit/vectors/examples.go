// The worked examples are read from docs/format.md itself, so that the document cannot drift from the decoders.

package vectors

import (
	"encoding/binary"
	"encoding/hex"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/markv/markv/internal/testkit/assert"
)

// The headings of the examples.
const (
	StreamExample = "## A worked example"
	PackExample   = "### An example pack"
)

// An Example is the file that a section of format.md lists in hexadecimal, and the table that explains its bits.
type Example struct {
	File []byte
	Rows [][]string // the cells of each row that has bits
}

var hexLine = regexp.MustCompile(`^(?:[0-9A-F]{2}(?: {1,2}|$))+`)

// ReadExample reads the section under a heading of the document at path.
func ReadExample(t testing.TB, path, heading string) Example {
	t.Helper()
	document, err := os.ReadFile(path)
	assert.NoError(t, err)
	_, section, found := strings.Cut(string(document), heading)
	if !found {
		t.Fatalf("%s has no heading %q", path, heading)
	}
	section, _, _ = strings.Cut(section, "\n##")

	var e Example
	for line := range strings.Lines(section) {
		line = strings.TrimRight(line, "\r\n")
		listed, err := hex.DecodeString(strings.ReplaceAll(hexLine.FindString(line), " ", ""))
		assert.NoError(t, err)
		e.File = append(e.File, listed...)
		if strings.HasPrefix(line, "|") && strings.Contains(line, "`") {
			e.Rows = append(e.Rows, strings.Split(line, "|")[1:])
		}
	}
	return e
}

// Fields returns the groups of bits in a cell.
func Fields(cell string) []string { return strings.Fields(strings.ReplaceAll(cell, "`", "")) }

// Pack returns the bytes of groups of bits.
func Pack(fields []string) []byte { return bits(strings.Join(fields, "")).bytes() }

// ExampleModule returns the module of the worked example, assembled by hand.
func ExampleModule() []byte {
	instructions := [][]uint32{ // each is an opcode and its operands
		{17, 1},                   // OpCapability
		{14, 0, 1},                // OpMemoryModel
		{15, 5, 1, 0x6E69616D, 0}, // OpEntryPoint
		{16, 1, 17, 64, 1, 1},     // OpExecutionMode
		{19, 2},                   // OpTypeVoid
		{33, 3, 2},                // OpTypeFunction
		{22, 4, 32},               // OpTypeFloat
		{43, 4, 5, 0x3F000000},    // OpConstant
		{54, 2, 1, 0, 3},          // OpFunction
		{248, 7},                  // OpLabel
		{129, 4, 8, 5, 5},         // OpFAdd
		{133, 4, 9, 8, 8},         // OpFMul
		{253},                     // OpReturn
		{56},                      // OpFunctionEnd
	}
	words := []uint32{0x07230203, 0x10000, 0x70000, 10, 0}
	for _, instruction := range instructions {
		instruction[0] |= uint32(len(instruction)) << 16
		words = append(words, instruction...)
	}
	return assert.Must(binary.Append(nil, binary.LittleEndian, words))
}
