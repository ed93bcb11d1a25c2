package smolv

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/spirv"
)

const newestMark = 1

var errAmbiguous = errors.New("SMOL-V is ambiguous: its early encodings give different modules that fit equally well")

// An encoding is one version of the format.
type encoding struct {
	// lastOp is the last opcode that has a layout. The operands of later ones are plain words.
	lastOp spirv.Op
	// signed is whether all steps between ids are signed. If not, only those of branches and barriers are.
	signed bool
	// memberRuns is whether the member decorations of one structure are written together.
	memberRuns bool
}

var (
	// august2016 has mark 0. Unity shipped it from 2017 to 2020.
	august2016 = encoding{lastOp: spirv.OpModuleProcessed}
	// september2016 has mark 0 too.
	september2016 = encoding{lastOp: spirv.OpModuleProcessed, signed: true, memberRuns: true}
	// current has mark 1. For some days of February 2020, before there were marks, it was written with 0.
	current = encoding{lastOp: spirv.OpGroupNonUniformQuadSwap, signed: true, memberRuns: true}
)

// decodeUnmarked reads a stream with mark 0 in each encoding, and keeps the reading that is right.
//
// The stated size does not settle it. Without member decorations, the two encodings of 2016 differ
// only in the values of ids, so both fill the size exactly. The wrong one mostly has an id out of
// bounds, and is not well formed. Where even that holds for both, the ids that make more sense win.
func decodeUnmarked(data []byte, h header) ([]byte, int, error) {
	var (
		best      []byte
		bestUsed  int
		tied      bool
		furthest  = -1 // the most bytes that a reading took
		bestFault error
	)
	for _, e := range []encoding{september2016, august2016, current} {
		module, used, err := decode(data, h, e)
		if err == nil {
			err = wellFormed(module)
		}
		if used > furthest {
			furthest = used
			bestFault = err
		}
		if err != nil || bytes.Equal(module, best) {
			continue
		}
		lead := 1
		if best != nil {
			lead = misfits(best) - misfits(module)
		}
		if lead > 0 {
			best = module
			bestUsed = used
		}
		if lead >= 0 {
			tied = lead == 0
		}
	}
	switch {
	case best == nil:
		return nil, furthest, bestFault
	case tied:
		return nil, furthest, errAmbiguous
	}
	return best, bestUsed, nil
}

func wellFormed(module []byte) error {
	if err := spirv.Validate(module); err != nil {
		return fmt.Errorf("SMOL-V is %w: no early encoding gives a well-formed module: %w", format.ErrCorrupt, err)
	}
	return nil
}
