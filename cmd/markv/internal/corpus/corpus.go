// Package corpus holds the sets of modules that a command was given, and codes them or trains on them in parallel.
package corpus

import (
	"crypto/sha256"
	"encoding/hex"
)

// A Module is one file of a Set.
type Module struct {
	Path string // below the set's folder, with slashes
	Data []byte
	Hash string // of the file as it was read, before any stripping or renumbering
}

// A Set is the modules under one folder.
type Set struct {
	Name    string
	Weight  int
	Modules []Module
}

// A Member is a module with the index of its set.
type Member struct {
	*Module
	Set int
}

// MembersOf lists the modules of all the sets, in order.
func MembersOf(sets []Set) []Member {
	var members []Member
	for i := range sets {
		for j := range sets[i].Modules {
			members = append(members, Member{&sets[i].Modules[j], i})
		}
	}
	return members
}

// BytesOf returns the size of all the members.
func BytesOf(members []Member) (size int64) {
	for _, m := range members {
		size += int64(len(m.Data))
	}
	return size
}

// Sum adds up sizes or counts.
func Sum(values []int64) (total int64) {
	for _, value := range values {
		total += value
	}
	return total
}

// Hash returns the SHA-256 of a module, in hex.
func Hash(module []byte) string {
	hash := sha256.Sum256(module)
	return hex.EncodeToString(hash[:])
}
