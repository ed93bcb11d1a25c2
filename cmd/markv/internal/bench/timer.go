package bench

import (
	"math"
	"time"
)

// A timer keeps the fastest of its passes over a set.
type timer struct {
	code           coder
	inputs         [][]byte
	room           []byte
	spent, fastest time.Duration
}

func newTimer(code coder, inputs [][]byte) *timer {
	return &timer{code: code, inputs: inputs, fastest: math.MaxInt64}
}

// pass codes every input, and shows the outputs to see unless that is nil.
func (t *timer) pass(see func(i int, output []byte)) error {
	if t.room == nil { // the first call builds tables, which is not what we measure
		var err error
		if t.room, err = t.code(0, nil, t.inputs[0]); err != nil {
			return err
		}
	}
	var took time.Duration
	passes := 0
	for start := time.Now(); took == 0; took = time.Since(start) { // some clocks tick slower than a pass
		for i, input := range t.inputs {
			var err error
			if t.room, err = t.code(i, t.room[:0], input); err != nil {
				return err
			}
			if see != nil {
				see(i, t.room)
			}
		}
		passes++
	}
	t.spent, t.fastest = t.spent+took, min(t.fastest, took/time.Duration(passes))
	return nil
}

func (t *timer) speed(size int64) float64 { return float64(size) / 1e6 / t.fastest.Seconds() }
