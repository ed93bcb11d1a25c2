package breakdown

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"iter"
	"strings"

	"github.com/markv/markv/cmd/markv/internal/report"
)

const jsonIndent = "  "

// WriteJSON writes the fields of the Explanation, and then the arrays "instructions", "other" and "numbering".
// Each entity in the first two ends with its array "symbols".
func (e *Explanation) WriteJSON(w io.Writer) error {
	j := &jsonWriter{out: bufio.NewWriter(w)}
	j.encoder = json.NewEncoder(&j.encoded)
	j.encoder.SetEscapeHTML(false)
	writeEntity := func(entity Entity) {
		j.open(entity)
		writeArray(j, "symbols", entity.symbols, func(s Symbol) {
			j.open(s)
			j.close("}")
		})
		j.close("}")
	}
	j.open(e)
	writeArray(j, "instructions", e.instructions, writeEntity)
	writeArray(j, "other", e.others, writeEntity)
	writeArray(j, "numbering", e.numbers, func(n Number) {
		j.open(n)
		j.close("}")
	})
	j.close("}\n")
	if j.err != nil {
		return j.err
	}
	return j.out.Flush()
}

// A jsonWriter writes objects whose last fields are arrays too long to hold, indented as package json would.
type jsonWriter struct {
	out     *bufio.Writer
	encoder *json.Encoder // writes to encoded
	encoded bytes.Buffer
	margin  string
	err     error // the first
}

func (j *jsonWriter) write(texts ...string) {
	for _, text := range texts {
		if j.err == nil {
			_, j.err = j.out.WriteString(text)
		}
	}
}

// open writes a struct without its closing brace.
func (j *jsonWriter) open(fields any) {
	j.encoded.Reset()
	j.encoder.SetIndent(j.margin, jsonIndent)
	if j.err == nil {
		j.err = j.encoder.Encode(fields)
	}
	j.write(report.EscapeJSON(strings.TrimSuffix(j.encoded.String(), "\n"+j.margin+"}\n")))
	j.margin += jsonIndent
}

func (j *jsonWriter) close(bracket string) {
	j.margin = j.margin[len(jsonIndent):]
	j.write("\n", j.margin, bracket)
}

// writeArray adds a field to the open object.
func writeArray[T Entity | Symbol | Number](j *jsonWriter, name string, items iter.Seq[T], writeItem func(T)) {
	j.write(",\n", j.margin, `"`, name, `": [`)
	empty := true
	for item := range items {
		if j.err != nil {
			return
		}
		if empty {
			j.margin += jsonIndent
		} else {
			j.write(",")
		}
		empty = false
		j.write("\n", j.margin)
		writeItem(item)
	}
	if empty {
		j.write("]")
	} else {
		j.close("]")
	}
}
