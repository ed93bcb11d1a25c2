package c_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/model"
)

const (
	blockEntries = 128
	indexBlocks  = 6
	indexEntries = (indexBlocks-1)*blockEntries + 1 // the last block has one
)

var (
	noEntry = report{labelFailed, "no such entry"}
	corrupt = report{labelFailed, "damaged or cut short"}
)

func entryName(number int) string { return fmt.Sprintf("file %04d", number) }

// indexedPack returns a pack in which each entry holds its own name, and the spans of its blocks.
func indexedPack(t *testing.T) (file []byte, blocks []span) {
	var files []testkit.Module
	for number := range indexEntries {
		files = append(files, testkit.Module{Name: entryName(number), Data: []byte(entryName(number))})
	}
	file = packOf(t, files)
	const alphabetAt, sealSize, slotSize = 31, 4, 4
	directory := alphabetAt + int(file[alphabetAt-1]) + sealSize
	index := directory + indexBlocks*slotSize
	start := index
	for block := range indexBlocks {
		end := index + int(binary.LittleEndian.Uint32(file[directory+block*slotSize:]))
		blocks = append(blocks, span{start, end - sealSize})
		start = end
	}
	return file, blocks
}

// edgeEntries returns the numbers of the first, a middle and the last entry of each block.
func edgeEntries() (numbers []int) {
	for number := range indexEntries {
		if slices.Contains([]int{0, blockEntries / 2, blockEntries - 1}, number%blockEntries) {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

func findInGo(t *testing.T, file []byte, name string) report {
	r, err := pack.NewReader(bytes.NewReader(file), int64(len(file)))
	must(t, err)
	entry, err := r.Find(name)
	if errors.Is(err, fs.ErrNotExist) {
		return noEntry
	}
	if err != nil {
		return corrupt
	}
	data, err := entry.Append(nil)
	if err != nil {
		return corrupt
	}
	return report{labelData, string(data)}
}

// agreeOnFinding returns what C reports of a name, the first of which must be what Go finds.
func agreeOnFinding(t *testing.T, d *driver, file []byte, name string) []report {
	t.Helper()
	got := d.find(name, file)
	if want := findInGo(t, file, name); got[0] != want {
		t.Fatalf("%q: C gives %v and Go %v", name, got[0], want)
	}
	return got
}

// Whichever blocks are damaged, the entries of the others are found, and none of theirs is called absent.
func TestFindPassesOverDamagedBlocks(t *testing.T) {
	t.Parallel()
	d := startDriver(t, sanitized, model.Builtin())
	sound, blocks := indexedPack(t)
	for set := range 1 << indexBlocks {
		isDamaged := func(block int) bool { return set>>block&1 != 0 }
		file := slices.Clone(sound)
		for i, block := range blocks {
			if isDamaged(i) {
				file[block.end] ^= 1
			}
		}
		agreeOnFinding(t, d, file, "")
		for _, number := range edgeEntries() {
			name := entryName(number)
			want := []report{{labelData, name}, {labelName, entryName(number + 1)}}
			switch {
			case isDamaged(number / blockEntries):
				want = []report{corrupt}
			case number+1 == indexEntries:
				want[1] = noEntry
			case isDamaged((number + 1) / blockEntries):
				want[1] = corrupt
			}
			if got := agreeOnFinding(t, d, file, name); !slices.Equal(got, want) {
				t.Fatalf("with blocks %b damaged, %s gives %v, want %v", set, name, got, want)
			}
			agreeOnFinding(t, d, file, name+" is absent")
		}
	}
}

// With its seal repaired, a block can have sound names and unsound rows, or names out of order.
func TestFindInDamagedBlocks(t *testing.T) {
	t.Parallel()
	d := startDriver(t, sanitized, model.Builtin())
	sound, blocks := indexedPack(t)
	random := rand.New(rand.NewPCG(4, 4))
	var count tally
	for round := range 60 * *damageTimes {
		file := blocks[round%indexBlocks].damage(sound, random)
		for _, number := range edgeEntries() {
			count.add(agreeOnFinding(t, d, file, entryName(number))[0] == corrupt)
			agreeOnFinding(t, d, file, entryName(number)+" is absent")
		}
	}
	count.check(t)
}
