package trace_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/internal/testkit/vectors"
	"github.com/markv/markv/markv/trace"
)

func TestWorkedExampleOfTheFormat(t *testing.T) {
	t.Parallel()
	const headerSize, checksumSize = 9, 4
	example := vectors.ReadExample(t, "../../docs/format.md", vectors.StreamExample)
	traced, err := trace.New(nil).Stream(example.File)
	assert.NoError(t, err)
	assert.Equal(t, traced.Module, vectors.ExampleModule())

	type read struct {
		Bits  int
		Table string
	}
	var fields []string
	documented := []read{{Bits: 8 * headerSize}}
	for _, row := range example.Rows {
		tables := strings.Split(row[1], ",")
		for i, field := range vectors.Fields(row[0]) {
			fields = append(fields, field)
			documented = append(documented, read{len(field), strings.TrimSpace(tables[min(i, len(tables)-1)])})
		}
	}
	documented = append(documented, read{Bits: 8 * checksumSize})
	assert.Equal(t, vectors.Pack(fields), example.File[headerSize:len(example.File)-checksumSize])

	var decoded []read
	for symbol := range traced.Symbols() {
		r := read{Bits: int(symbol.Bits())}
		if symbol.Table != nil {
			r.Table = strconv.Itoa(symbol.Table.Index)
		}
		if r.Bits > 0 {
			decoded = append(decoded, r)
		}
	}
	assert.Equal(t, decoded, documented)
}
