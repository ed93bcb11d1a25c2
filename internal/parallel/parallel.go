// Package parallel spreads work over goroutines, and gives the results in order.
package parallel

import (
	"iter"
	"sync"
)

// lead is how many results each worker may be ahead of the consumer. It bounds memory,
// and is long enough that one large item seldom leaves the other workers idle.
const lead = 32

// Map yields each item with its result, in order. newWorker is called once for each goroutine, so that the
// function it returns can keep scratch memory. With one worker or one item, no goroutine is started.
// When the loop ends, early or not, so has all work.
func Map[In, Out any](items []In, workers int, newWorker func() func(In) Out) iter.Seq2[In, Out] {
	workers = min(workers, len(items))
	if workers <= 1 {
		return func(yield func(In, Out) bool) {
			work := newWorker()
			for _, item := range items {
				if !yield(item, work(item)) {
					return
				}
			}
		}
	}
	return func(yield func(In, Out) bool) {
		window := min(workers*lead, len(items))
		tasks, results := make(chan int, window), make([]chan Out, window)
		for i := range window {
			results[i] = make(chan Out, 1)
			tasks <- i
		}
		var running sync.WaitGroup
		for range workers {
			work := newWorker()
			running.Go(func() {
				for i := range tasks {
					results[i%window] <- work(items[i])
				}
			})
		}
		defer func() {
			close(tasks)
			for range tasks { // drop what has not begun
			}
			running.Wait()
		}()
		for i, item := range items {
			result := <-results[i%window]
			if i+window < len(items) {
				tasks <- i + window
			}
			if !yield(item, result) {
				return
			}
		}
	}
}

// Indexes returns the numbers from 0 to n-1, for work whose items are known by their place.
func Indexes(n int) []int {
	list := make([]int, n)
	for i := range list {
		list[i] = i
	}
	return list
}
