package main

import "runtime/debug"

const (
	largeModule    = 1 << 20
	tightGCPercent = 15
)

// limitGarbage is called before a module of size bytes is traced. A trace leaves garbage for every symbol, and by
// default the heap grows to twice what is in use. For a large module, that is mostly a few arrays without
// pointers, so to collect more often costs little.
func limitGarbage(size int) {
	if size >= largeModule {
		debug.SetGCPercent(tightGCPercent)
	}
}
