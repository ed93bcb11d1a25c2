package pack_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/markv/pack/packer"
)

// wantAllDamageNoticed checks that each cut and bit flip gives an error, and that what can still be read is right.
func wantAllDamageNoticed(t *testing.T, file []byte, options ...pack.Option) {
	t.Helper()
	whole, faults := salvage(file, options...)
	if len(faults) > 0 || len(whole) == 0 {
		t.Fatalf("the sound pack gives %d entries and %v", len(whole), faults)
	}
	// Some damage to an overlay cannot be told from a base that is the wrong one.
	isUnexpected := func(err error) bool { return !isRefusal(err) && !errors.Is(err, pack.ErrWrongBase) }
	for damage, damaged := range testkit.CutsAndFlips(file) {
		contents, faults := salvage(damaged, options...)
		if len(faults) == 0 || slices.ContainsFunc(faults, isUnexpected) {
			t.Fatalf("%s gave the errors %v", damage, faults)
		}
		for name := range contents {
			if contents[name] != whole[name] {
				t.Fatalf("%s gave a wrong %s", damage, name)
			}
		}
	}
}

func TestEveryCutAndBitFlipOfFormat2IsNoticed(t *testing.T) {
	t.Parallel()
	for _, coding := range codings[1:] {
		t.Run(coding.name+"/every kind of entry", func(t *testing.T) {
			t.Parallel()
			wantAllDamageNoticed(t, write(t, mixedInputs(t), coding.option))
		})
		t.Run(coding.name+"/canonical numbering", func(t *testing.T) {
			t.Parallel()
			wantAllDamageNoticed(t, write(t, remappedInputs(t, "remap-stripped"), coding.option))
		})
	}
	t.Run("dictionaries", func(t *testing.T) {
		t.Parallel()
		file := write(t, inputsOf(testkit.LikeImages(3, 1<<10)), packer.WithFormat(2))
		if _, longest := chainsOf(t, open(t, file)); longest == 0 {
			t.Fatal("no entry has a dictionary")
		}
		wantAllDamageNoticed(t, file)
	})
}

func TestEveryCutAndBitFlipOfAnOverlayIsNoticed(t *testing.T) {
	t.Parallel()
	for _, coding := range codings {
		t.Run(coding.name, func(t *testing.T) {
			t.Parallel()
			inputs := mixedInputs(t)
			base := open(t, write(t, inputs, coding.option))
			wantAllDamageNoticed(t, write(t, hotfixOf(inputs), packer.WithOver(base)), pack.WithOver(base))
		})
	}
}
