package spirv

import (
	"fmt"

	"github.com/markv/markv/internal/grammar"
)

// Summary says what a module is.
type Summary struct {
	Version     string // such as "1.6"
	Producer    string // as registered with Khronos, such as "Google spiregg", or else "tool 999"
	EntryPoints []EntryPoint
}

// EntryPoint is a function that a pipeline can start.
type EntryPoint struct {
	Name  string // any bytes: quote it before printing
	Stage string // the execution model, such as "Fragment" or "Kernel", or else its number
}

// Summarize describes a module. It fails only if the header is missing or cut short;
// of a malformed module it describes what can be read.
func Summarize(data []byte) (Summary, error) {
	header, body, err := open(data)
	if err != nil {
		return Summary{}, err
	}
	s := Summary{
		Version:  fmt.Sprintf("%d.%d", byte(header.Version>>16), byte(header.Version>>8)),
		Producer: producer(header.Generator >> 16),
	}
	stages := grammar.Core().Lookup(uint32(OpEntryPoint)).Operands[0].Kind
	for body.next() {
		if body.Op == OpEntryPoint && len(body.Operands) >= 3 {
			s.EntryPoints = append(s.EntryPoints, EntryPoint{stringAt(body.Operands[2:]), enumName(stages, body.Operands[0])})
		}
	}
	return s, nil
}

func producer(tool uint32) string {
	if tool < uint32(len(producers)) && producers[tool] != "" {
		return producers[tool]
	}
	return fmt.Sprintf("tool %d", tool)
}
