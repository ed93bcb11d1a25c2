package pack_test

import (
	"path/filepath"
	"testing"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/markv/pack/packer"
)

func remappedInputs(t testing.TB, folder string) []packer.Input {
	return inputsOf(testkit.Modules(t, filepath.Join(testkit.Root(), "markv", "testdata", "remapped", folder)))
}

func TestEveryKindOfEntryInFormat2(t *testing.T) {
	t.Parallel()
	inputs := mixedInputs(t)
	wantContents(t, open(t, write(t, inputs, packer.WithFormat(2))), inputs)
	wantContents(t, open(t, write(t, inputs, packer.WithFormat(2), packer.WithTraining())), inputs)
}

// A copy that differs only in its header costs little, which it cannot if stripped names are spelt out again.
func TestABaseSuppliesStrippedNamesAndOldIDs(t *testing.T) {
	t.Parallel()
	const generatorAt, mostBytes = 8, 60
	for _, folder := range []string{"opt-stripped", "remap-stripped"} {
		inputs := remappedInputs(t, folder)
		module, _ := inputs[0].Read()
		other := append([]byte(nil), module...)
		other[generatorAt]++
		pair := []packer.Input{inputs[0], inputOf("other", other)}
		file := write(t, pair, packer.WithFormat(2))
		wantContents(t, open(t, file), pair)
		if extra := len(file) - len(write(t, pair[:1], packer.WithFormat(2))); extra > mostBytes {
			t.Errorf("%s: a near copy takes %d bytes", folder, extra)
		}
	}
}
