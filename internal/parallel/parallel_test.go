package parallel

import (
	"slices"
	"sync"
	"sync/atomic"
	"testing"
)

func TestResultsAreInOrder(t *testing.T) {
	t.Parallel()
	for _, workers := range []int{0, 1, 2, 50} {
		for _, n := range []int{0, 1, 3, 5000} {
			var got []int
			for item, result := range Map(Indexes(n), workers, func() func(int) int { return func(i int) int { return -i } }) {
				if got = append(got, item); result != -item {
					t.Fatalf("item %d has result %d", item, result)
				}
			}
			if !slices.Equal(got, Indexes(n)) {
				t.Errorf("%d workers, %d items: got %v", workers, n, got)
			}
		}
	}
}

func TestWorkersRunAtOnce(*testing.T) {
	var arrived sync.WaitGroup
	arrived.Add(3)
	for range Map(Indexes(3), 3, func() func(int) int {
		return func(i int) int {
			arrived.Done()
			arrived.Wait() // a deadlock unless all three are running
			return i
		}
	}) {
	}
}

func TestWorkIsBoundedAndEndsWithTheLoop(t *testing.T) {
	t.Parallel()
	var begun, ended atomic.Int64
	for range Map(Indexes(5000), 2, func() func(int) int {
		return func(i int) int {
			begun.Add(1)
			defer ended.Add(1)
			return i
		}
	}) {
		break
	}
	if begun.Load() != ended.Load() || begun.Load() > 2*lead+1 {
		t.Errorf("%d items begun, %d ended", begun.Load(), ended.Load())
	}
}
