package pack_test

import (
	"bytes"
	"slices"
	"testing"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/markv/pack/packer"
)

// FuzzUpdates fuzzes the writer, where FuzzReader and FuzzOverlay fuzz the reader. One entry changes from
// before to after, which must come back from a new pack, an overlay, an update and a merge.
func FuzzUpdates(f *testing.F) {
	sprites := spriteInputs(f, 2)
	canonical := remappedInputs(f, "opt-stripped")
	images := inputsOf(testkit.LikeImages(2, 1<<10)) // one becomes the other's dictionary
	for _, pair := range [][]packer.Input{sprites, canonical, images} {
		for coding := range codings {
			f.Add(dataOf(pair[0]), dataOf(pair[1]), uint8(coding), uint8(coding))
		}
	}
	f.Fuzz(func(t *testing.T, before, after []byte, coding, level uint8) {
		option := codings[int(coding)%len(codings)].option
		effort := packer.WithLevel(levels[int(level)%len(levels)])
		kept := inputOf("kept", before)
		old := []packer.Input{kept, inputOf("changed", before), inputOf("removed", slices.Concat(before, after))}
		updated := []packer.Input{kept, inputOf("changed", after), inputOf("added", after[:len(after)/2])}

		base := open(t, write(t, old, option, effort))
		wantContents(t, base, old)
		stack := open(t, write(t, updated, effort, packer.WithOver(base)), pack.WithOver(base))
		wantContents(t, stack, updated)
		wantContents(t, open(t, write(t, updated, option, effort, packer.WithPrevious(base))), updated)
		wantContents(t, open(t, mergeOf(t, []*pack.Reader{stack})), updated)
	})
}

// FuzzOverlayOfFormat2 is FuzzOverlay for entries whose base below has canonical numbering, or is a dictionary.
func FuzzOverlayOfFormat2(f *testing.F) {
	modules := remappedInputs(f, "opt-stripped")
	images := inputsOf(testkit.LikeImages(2, 1<<10))
	old := []packer.Input{inputOf("module", dataOf(modules[0])), inputOf("image", dataOf(images[0]))}
	updated := []packer.Input{inputOf("module", dataOf(modules[1])), inputOf("image", dataOf(images[1]))}
	bases := map[bool]*pack.Reader{
		false: open(f, write(f, old, packer.WithFormat(2))),
		true:  open(f, write(f, old, packer.WithQuick())),
	}
	for _, quick := range []bool{false, true} {
		f.Add(quick, write(f, updated, packer.WithOver(bases[quick])))
	}
	f.Fuzz(func(t *testing.T, quick bool, file []byte) {
		file = bytes.Clone(file)
		repair(file)
		readEveryWay(t, file, pack.WithOver(bases[quick]))
	})
}
