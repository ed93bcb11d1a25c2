package program

import "testing"

// sketchOfConstants sums up a module of 40 constants with values and numbers that count up from those given.
func sketchOfConstants(value, number uint32) *Sketch {
	module := [][]uint32{instruction(OpTypeInt, 1, 32, 0)}
	for i := range uint32(40) {
		module = append(module, instruction(opConstant, 1, number+i, value+i))
	}
	p, _ := parsed(module...)
	return new(new(Index).Sketch(&p.Program))
}

func TestSketchesFollowContentAndNotNumbers(t *testing.T) {
	t.Parallel()
	s := sketchOfConstants(0, 2)
	renumbered := sketchOfConstants(0, 50)
	if s.Distance(renumbered) != 0 || s.Similarity(renumbered) != allAlike {
		t.Error("renumbering changes the sketch")
	}
	near := sketchOfConstants(3, 2)
	far := sketchOfConstants(1000, 2)
	if s.Distance(near) >= s.Distance(far) || s.Similarity(near) <= s.Similarity(far) {
		t.Error("an unrelated module seems as close as an edited one")
	}
}
