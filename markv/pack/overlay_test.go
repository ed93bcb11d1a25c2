package pack_test

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/markv/pack/packer"
)

// hotfixOf changes mixedInputs in every way that an overlay can: two edits, a removal, other attributes, a new
// duplicate of what is below, and a file that gives way to a folder.
func hotfixOf(inputs []packer.Input) []packer.Input {
	inputs = edited(inputs, 0, 0, 2)
	inputs[1].Attributes = nil
	inputs = append(inputs, inputOf("copy.spv", dataOf(inputs[3])), inputOf("short/now", []byte("a folder")))
	return slices.DeleteFunc(inputs, func(input packer.Input) bool { return input.Name == "text" || input.Name == "short" })
}

func openOver(base *pack.Reader, file []byte) (*pack.Reader, error) {
	return pack.NewReader(bytes.NewReader(file), int64(len(file)), pack.WithOver(base))
}

func TestAnOverlayHoldsOnlyTheDifferences(t *testing.T) {
	t.Parallel()
	inputs := mixedInputs(t)
	fixed := hotfixOf(inputs)
	for _, coding := range codings {
		base := open(t, write(t, inputs, coding.option))
		overlay, summary := summarised(t, fixed, packer.WithOver(base))
		assert.Equal(t, summary, packer.Summary{Kept: 2, Coded: 3, Unchanged: 4, Removed: 2})

		r := open(t, overlay, pack.WithOver(base))
		wantContents(t, r, fixed)
		wantContents(t, base, inputs)
		assert.Equal(t, chainOf(t, r, fixed[0].Name)[0], fixed[0].Name)
		assert.NoError(t, fstest.TestFS(r, "sprite/0.vert.spv", "twin.spv", "short/now"))
		_, err := r.Find("text")
		wantError(t, err, fs.ErrNotExist)
	}
}

func TestReadsStayShallowUnderManyUpdates(t *testing.T) {
	t.Parallel()
	for _, coding := range codings {
		inputs := spriteInputs(t, 10)
		r := open(t, write(t, inputs, coding.option))
		for round := 1; round <= 30; round++ {
			inputs = edited(inputs, round<<8, 0, 1+round%9)
			r = open(t, write(t, inputs, packer.WithOver(r)), pack.WithOver(r))
			for _, input := range inputs {
				if chain := chainOf(t, r, input.Name); len(chain) > packer.DefaultOverlayDepth {
					t.Fatalf("%s: a chain of %d after %d updates", coding.name, len(chain), round)
				}
			}
		}
		wantContents(t, r, inputs)
	}
}

func TestAdditionsToOneBaseStackInAnyOrder(t *testing.T) {
	t.Parallel()
	all := spriteInputs(t, 12)
	for _, coding := range codings {
		base := write(t, all[:6], coding.option)
		first := write(t, all[6:9], packer.WithOver(open(t, base)), packer.WithAdd())
		second := write(t, all[9:], packer.WithOver(open(t, base)), packer.WithAdd())
		wantContents(t, stackOf(t, base, first, second), all)
		wantContents(t, stackOf(t, base, second, first), all)

		// An update says what the whole stack is to hold, so it fits only the stack that it was made over.
		update := write(t, edited(all[:6], 0, 0), packer.WithOver(open(t, base)))
		_, err := openOver(stackOf(t, base, first), update)
		wantError(t, err, pack.ErrWrongBase)
	}
}

func TestARebuiltOverlayKeepsItsBodies(t *testing.T) {
	t.Parallel()
	inputs := spriteInputs(t, 12)
	base := open(t, write(t, inputs))
	inputs = edited(inputs, 0, 1, 2, 3)
	previous := open(t, write(t, inputs, packer.WithOver(base)), pack.WithOver(base))
	inputs = edited(inputs, 0, 4)
	overlay, summary := summarised(t, inputs, packer.WithOver(base), packer.WithPrevious(previous))
	assert.Equal(t, summary, packer.Summary{Kept: 3, Coded: 1, Unchanged: 8})
	wantContents(t, open(t, overlay, pack.WithOver(base)), inputs)
}

func TestAWrongBaseNeverGivesWrongBytes(t *testing.T) {
	t.Parallel()
	// These bases differ in one byte of a stored entry, so in format 1 their headers and indexes are the same.
	right := append(spriteInputs(t, 4), inputOf("note", []byte("right")))
	wrong := append(spriteInputs(t, 4), inputOf("note", []byte("wrong")))
	for _, coding := range codings {
		base := write(t, right, coding.option)
		overlay := write(t, edited(right, 0, 0), packer.WithOver(open(t, base)))

		_, err := pack.NewReader(bytes.NewReader(overlay), int64(len(overlay)))
		wantError(t, err, pack.ErrWrongBase)
		_, err = openOver(open(t, base), base)
		wantError(t, err, pack.ErrWrongBase)
		_, err = openOver(stackOf(t, base, overlay), overlay)
		wantError(t, err, pack.ErrWrongBase)

		r, err := openOver(open(t, write(t, wrong, coding.option)), overlay)
		if err == nil {
			_, err = r.ReadFile("note")
		}
		wantError(t, err, pack.ErrWrongBase)
	}
}

func TestEveryBitFlipInAStackGivesAnErrorOrTheRightBytes(t *testing.T) {
	t.Parallel()
	inputs := mixedInputs(t)
	fixed := hotfixOf(inputs)
	base := write(t, inputs)
	overlay := write(t, fixed, packer.WithOver(open(t, base)))
	readAll := func() error {
		r, err := pack.NewReader(bytes.NewReader(base), int64(len(base)))
		if err == nil {
			r, err = openOver(r, overlay)
		}
		if err != nil {
			return err
		}
		for _, input := range fixed {
			data, fault := r.ReadFile(input.Name)
			if fault == nil && !bytes.Equal(data, dataOf(input)) || errors.Is(fault, fs.ErrNotExist) {
				t.Fatalf("%s came back wrong: %v", input.Name, fault)
			}
			err = errors.Join(err, fault)
		}
		if _, err := r.Find("text"); err == nil {
			t.Fatal("a removed entry came back")
		}
		return err
	}
	for i := range 8 * len(overlay) {
		overlay[i/8] ^= 1 << (i % 8)
		if readAll() == nil {
			t.Errorf("bit %d of the overlay is not checked", i)
		}
		overlay[i/8] ^= 1 << (i % 8)
	}
	for i := range base { // damage to what the overlay has removed may go unnoticed
		base[i] ^= 1 << (i % 8)
		_ = readAll()
		base[i] ^= 1 << (i % 8)
	}
}

func TestImpossibleOverlaysAreRefused(t *testing.T) {
	t.Parallel()
	inputs := mixedInputs(t)
	over := packer.WithOver(open(t, write(t, inputs)))
	for name, err := range map[string]error{
		"format 1":             packer.Write(io.Discard, inputs, over, packer.WithFormat(1)),
		"another coding":       packer.Write(io.Discard, inputs, over, packer.WithQuick()),
		"training":             packer.Write(io.Discard, inputs, over, packer.WithTraining()),
		"adding to nothing":    packer.Write(io.Discard, inputs, packer.WithAdd()),
		"a file as its folder": packer.Write(io.Discard, []packer.Input{inputOf("text/more", nil)}, over, packer.WithAdd()),
	} {
		if err == nil {
			t.Errorf("%s was not refused", name)
		}
	}
}
