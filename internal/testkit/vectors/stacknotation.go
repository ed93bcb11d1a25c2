// The parts of a stack of packs (format.md, "Overlays").

package vectors

import (
	"encoding/binary"
	"hash/crc32"
	"slices"
)

// A Stack is a vector of several packs. Its File is the highest.
type Stack struct {
	Vector
	Below [][]byte // the lowest first
	Find  string   // the one name to find and read. If there is none, every entry is listed and read.
	Want  string   // what that gives, as "a=old b=new", where it is the point
}

// Files returns all the packs, the lowest first.
func (s Stack) Files() [][]byte { return append(slices.Clone(s.Below), s.File) }

type stacks []Stack

func (l *stacks) add(s Stack, files [][]byte) {
	s.Below = files[:len(files)-1]
	s.File = files[len(files)-1]
	*l = append(*l, s)
}

func (l *stacks) lists(name, want string, files ...[]byte) {
	l.add(Stack{Vector: Vector{Name: name + " (sound)"}, Want: want}, files)
}

func (l *stacks) sound(name string, files ...[]byte) { l.lists(name, "", files...) }

func (l *stacks) refused(name string, err error, reason string, files ...[]byte) {
	l.add(Stack{Vector: Vector{Name: name, Err: err, Reason: reason}}, files)
}

func (l *stacks) finds(name, find, data string, files ...[]byte) {
	l.add(Stack{Vector: Vector{Name: name + " (sound)"}, Find: find, Want: find + "=" + data}, files)
}

func (l *stacks) misses(name, find string, err error, files ...[]byte) {
	l.add(Stack{Vector: Vector{Name: name, Err: err}, Find: find}, files)
}

// The kinds of pack.
const (
	whole = iota
	update
	addition
)

const (
	kindAt            = 32
	markCountAt       = 49
	overlayHeaderSize = formHeaderSize + 12

	// wholeID is the Pack_ID of every whole pack of format 2.
	wholeID = 1
	// overlayID is that of every overlay. It is so large that the id of a stack wraps.
	overlayID = 0xF123_4567_89AB_CDEF
)

// stacked returns the id of a stack with one overlay more.
func stacked(id uint64) uint64 { return 3*id + overlayID }

// newOverlay has two entries in a block.
func newOverlay(kind byte, belowID uint64, marks []byte, entries ...entry) *pack {
	const blockBits = 1
	added := slices.Concat([]byte{blockBits, kind}, u64(overlayID), u64(belowID), u32(len(marks)/4))
	return (&pack{version: 2, added: added, marks: marks}).fill(1<<blockBits, entries)
}

func overlay(kind byte, belowID uint64, entries ...entry) []byte {
	return newOverlay(kind, belowID, nil, entries...).bytes()
}

func withOverlayHeader(file []byte, offset int, others ...byte) []byte {
	return slices.Concat(resealed(file[:overlayHeaderSize], offset, others...), file[overlayHeaderSize:])
}

// lettered gives entries names of one letter, for blocks of so many entries.
func lettered(blockEntries int, letters string, entries ...entry) []entry {
	for i := range entries {
		entries[i].name = spelt(min(i%blockEntries, 1), letters[i:i+1])
	}
	return entries
}

// wholeOf is a whole pack of format 2 whose entries are named by letters.
func wholeOf(letters string, entries ...entry) []byte {
	return formPack(lettered(1<<mostBlockBits, letters, entries...)...)
}

// overlayOf is an overlay whose entries are named by letters.
func overlayOf(kind byte, belowID uint64, letters string, entries ...entry) []byte {
	return overlay(kind, belowID, lettered(2, letters, entries...)...)
}

func holding(data string) entry {
	return entry{"", formRow(storedCoding, noFlags, len(data)), sealed([]byte(data))}
}

func removal() entry { return entry{row: formRow(duplicateCoding, noFlags, 0)} }

// twinBelow is a duplicate of the entry with a number in the footing.
func twinBelow(number, size int) entry {
	return entry{row: formRow(duplicateCoding|lowerBase, noFlags, size, golomb(number, 4))}
}

// onBelow is a module that is coded against the entry with a number in the footing.
func onBelow(number int) entry {
	return formModule(markovCoding|lowerBase, noFlags, golomb(number, 4), baseSize, onBaseBody)
}

// markOf returns the mark of a block, given the block and then its records, each sealed.
func markOf(parts ...[]byte) []byte {
	var seals []byte
	for _, part := range parts {
		seals = append(seals, part[len(part)-4:]...)
	}
	return sealed(seals)[len(seals):]
}

// markedID returns the id of a pack of format 1.
func markedID(file, marks []byte) uint64 {
	return uint64(crc32.ChecksumIEEE(marks))<<32 | uint64(binary.LittleEndian.Uint32(file[headerSize-4:]))
}
