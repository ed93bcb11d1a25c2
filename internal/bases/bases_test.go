package bases

import (
	"slices"
	"testing"

	"github.com/markv/markv/internal/program"
)

// families returns sketches of several unrelated families, dealt out in turn, whose members differ a little.
func families(count, members int) []program.Sketch {
	sketches, noise := make([]program.Sketch, count*members), random(0)
	for i := range sketches {
		family := random(i%count) << 32
		sketches[i] = program.Sketch{Features: 1000, Distinct: 1000}
		for bin := range sketches[i].Bins {
			if sketches[i].Bins[bin] = uint32(family.next() >> 33); noise.next()%8 == 0 {
				sketches[i].Bins[bin] = uint32(noise.next() >> 33)
			}
		}
	}
	return sketches
}

func TestForestKeepsToFamiliesAndDepth(t *testing.T) {
	const count, members = 5, 400
	for _, depth := range []int{0, 2, 4} {
		bases, roots := NewGraph(families(count, members), nil, depth, 2).Forest(), 0
		for v, base := range bases {
			if base == None {
				roots++
			}
			chain := 0
			for ; base != None && chain <= depth; base = bases[base] {
				chain++
			}
			if chain > depth {
				t.Fatalf("depth %d: module %d has a longer chain", depth, v)
			}
		}
		strays := 0
		for v, base := range bases {
			if base == None || base%count != v%count {
				strays++
			}
		}
		if depth > 0 && strays > len(bases)/50 {
			t.Errorf("depth %d: %d modules have no base in their family, and %d none at all", depth, strays, roots)
		}
	}
}

func TestMeasuredCostsOverruleSketches(t *testing.T) {
	const best = 7
	g := NewGraph(families(1, 12), nil, 1, 1)
	err := g.Measure(16, func(links []Link) (costs []int, _ error) {
		for _, link := range links {
			costs = append(costs, map[int]int{best: -900, None: 4000}[link.Base]+1000)
		}
		return costs, nil
	})
	want := slices.Repeat([]int{best}, 12)
	want[best] = None
	if got := g.Forest(); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestRepresentativesCoverEachFamilyFirst(t *testing.T) {
	const count = 6
	var covered []int
	for module := range Representatives(families(count, 50), 2, func(module int) bool { return module%count != 0 }) {
		if covered = append(covered, module%count); len(covered) == count-1 {
			break
		}
	}
	if slices.Sort(covered); !slices.Equal(covered, []int{1, 2, 3, 4, 5}) {
		t.Errorf("the first come from the families %v", covered)
	}
}
