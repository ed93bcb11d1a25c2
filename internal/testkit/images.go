package testkit

import (
	"fmt"
	"math/rand/v2"
	"slices"
)

// LikeImages returns files that are not SPIR-V, in order of name. Each is the one before with a twentieth rewritten
// and its halves swapped. Alone, each compresses to about half.
func LikeImages(count, size int) (images []Module) {
	random := rand.New(rand.NewPCG(uint64(size), 0))
	fill := func(part []byte) {
		for i := range part {
			part[i] = 'a' + byte(random.IntN(16))
		}
	}
	data := make([]byte, size)
	fill(data)
	for i := range count {
		images = append(images, Module{Name: fmt.Sprintf("images/%03d.bin", i), Data: data})
		data = slices.Concat(data[size/2:], data[:size/2])
		fill(data[random.IntN(size-size/20):][:size/20])
	}
	return images
}
