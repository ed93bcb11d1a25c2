package mtf_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/markv/markv/mtf"
)

func Example() {
	var list mtf.List
	for _, id := range []uint32{10, 20, 30} {
		list.Push(id)
	}
	rank := list.Rank(10, mtf.Capacity)
	fmt.Println(rank, list.MoveToFront(rank), list.Rank(10, mtf.Capacity))
	// Output: 2 10 0
}

func TestAgreesWithASlice(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(3, 4))
	var list mtf.List
	var plain []uint32 // front first
	for step := range 50_000 {
		rank := random.IntN(max(len(plain)>>random.IntN(6), 1))
		var got, want uint32
		switch choice := random.IntN(8); {
		case step%10_000 == 0:
			list.Reset()
			plain = nil
		case choice < 4 || len(plain) == 0:
			if len(plain) == mtf.Capacity {
				plain = plain[:mtf.Capacity/2]
			}
			value := random.Uint32N(400)
			list.Push(value)
			plain = slices.Insert(plain, 0, value)
		case choice == 4:
			got, want, plain = list.Pop(), plain[0], plain[1:]
		case choice == 5:
			got, want = list.Take(rank), plain[rank]
			plain = slices.Delete(plain, rank, rank+1)
		default:
			got, want = list.MoveToFront(rank), plain[rank]
			plain = slices.Insert(slices.Delete(plain, rank, rank+1), 0, want)
		}
		sought, depth := random.Uint32N(400), random.IntN(300)
		if got != want || list.Len() != len(plain) || list.Rank(sought, depth) != slices.Index(plain[:min(depth, len(plain))], sought) {
			t.Fatalf("step %d: got %d, want %d; the list should be %v", step, got, want, plain)
		}
	}
}
