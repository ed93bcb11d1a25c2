package bench

import (
	"math"
	"math/rand/v2"
	"time"
)

// A timer keeps the fastest of its passes over a set. Each pass takes the inputs in a new order: in a fixed one,
// neighbours are often variants of one shader, and the processor predicts the branches of each from the one before.
type timer struct {
	code           coder
	inputs         [][]byte
	random         *rand.Rand
	warm           bool // whether the first call is made, which builds tables and is not what we measure
	room           []byte
	spent, fastest time.Duration
}

func newTimer(code coder, inputs [][]byte) *timer {
	return &timer{code: code, inputs: inputs, random: rand.New(rand.NewPCG(1, 1)), fastest: math.MaxInt64}
}

// pass codes every input, and shows the outputs to see unless that is nil.
func (t *timer) pass(see func(i int, output []byte)) error {
	if !t.warm {
		t.warm = true
		var err error
		if t.room, err = t.code(0, nil, t.inputs[0]); err != nil {
			return err
		}
	}
	order := t.random.Perm(len(t.inputs))
	var took time.Duration
	passes := 0
	for start := time.Now(); took == 0; took = time.Since(start) { // some clocks tick slower than a pass
		for _, i := range order {
			var err error
			if t.room, err = t.code(i, t.room[:0], t.inputs[i]); err != nil {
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
