package pack_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"slices"
	"testing"

	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/markv/pack/packer"
)

// summarised writes a pack, and also returns what the packer says of it.
func summarised(t *testing.T, inputs []packer.Input, options ...packer.Option) (file []byte, summary packer.Summary) {
	t.Helper()
	file = write(t, inputs, append(options, packer.WithSummary(func(s packer.Summary) { summary = s }))...)
	return file, summary
}

func spriteInputs(t testing.TB, n int) []packer.Input {
	return variantsOf(t, n, "glsl/sprite.vert.spv")
}

// chainOf returns the names of an entry's bases, the nearest first.
func chainOf(t *testing.T, r *pack.Reader, name string) (names []string) {
	for e := assert.Must(r.Find(name)); ; {
		base, ok, err := e.Base()
		assert.NoError(t, err)
		if !ok {
			return names
		}
		names = append(names, base.Name)
		e = base
	}
}

func TestRebuildingWithNoChangeGivesTheSameFile(t *testing.T) {
	t.Parallel()
	inputs := append(mixedInputs(t), spriteInputs(t, 20)...)
	for _, coding := range codings {
		first := write(t, inputs, coding.option)
		again, summary := summarised(t, inputs, coding.option, packer.WithPrevious(open(t, first)))
		assert.Equal(t, again, first)
		assert.Equal(t, summary, packer.Summary{Kept: len(inputs)})
	}
}

func TestAnEditIsCodedWithOnlyWhatIsBasedOnIt(t *testing.T) {
	t.Parallel()
	inputs := spriteInputs(t, 24)
	for _, coding := range codings {
		before := open(t, write(t, inputs, coding.option))
		for i, victim := range inputs {
			changed := edited(inputs, 0, i)
			file, summary := summarised(t, changed, coding.option, packer.WithPrevious(before))
			after := open(t, file)
			wantContents(t, after, changed)
			affected := 0
			for _, input := range inputs {
				chain := chainOf(t, before, input.Name)
				if input.Name == victim.Name || slices.Contains(chain, victim.Name) {
					affected++
					continue
				}
				assert.Equal(t, chainOf(t, after, input.Name), chain)
				assert.Equal(t, assert.Must(after.Find(input.Name)).PackedSize, assert.Must(before.Find(input.Name)).PackedSize)
			}
			if summary.Coded < 1 || summary.Coded > affected {
				t.Errorf("%s: an edit that affects %d entries coded %d", coding.name, affected, summary.Coded)
			}
		}
	}
}

func TestRebuildsSurviveAnyShuffleOfNamesAndContents(t *testing.T) {
	t.Parallel()
	for _, coding := range codings {
		inputs := spriteInputs(t, 30)
		file := write(t, inputs, coding.option)
		for round := 1; round <= 12; round++ {
			inputs = nextRound(inputs, round)
			three := anyOf(inputs, 3, -round)
			a, b, c := &inputs[three[0]], &inputs[three[1]], &inputs[three[2]]
			a.Read, b.Read, c.Read = b.Read, a.Read, a.Read // two change places, and one becomes a duplicate
			depth := 4 - round%4

			options := []packer.Option{coding.option, packer.WithPrevious(open(t, file)), packer.WithMaxDepth(depth)}
			file = write(t, inputs, append(options, packer.WithWorkers(1))...)
			assert.Equal(t, write(t, inputs, append(options, packer.WithWorkers(5))...), file)
			r := open(t, file)
			wantContents(t, r, inputs)
			for _, input := range inputs {
				chain := chainOf(t, r, input.Name)
				if assert.Must(r.Find(input.Name)).Method == pack.MethodDuplicate {
					chain = chain[1:]
				}
				if len(chain) > depth {
					t.Fatalf("%s: a chain of %d where %d are allowed", coding.name, len(chain), depth)
				}
			}
		}
	}
}

func TestAChangeThatKeepsTheSizeAndTheChecksumIsSeen(t *testing.T) {
	t.Parallel()
	sealed := func(data []byte) []byte { return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data)) }
	module := sample(t, "glsl/sprite.vert.spv")
	other := bytes.Clone(module)
	other[8]++
	module, other = sealed(module), sealed(other)
	assert.Equal(t, crc32.ChecksumIEEE(module), crc32.ChecksumIEEE(other))

	first := open(t, write(t, []packer.Input{inputOf("a", module)}))
	changed := []packer.Input{inputOf("a", other)}
	wantContents(t, open(t, write(t, changed, packer.WithPrevious(first))), changed)
}

func TestAPreviousPackOfNoUseGivesAFreshOne(t *testing.T) {
	t.Parallel()
	inputs := mixedInputs(t)
	fresh := write(t, inputs, packer.WithFormat(2))
	damaged := bytes.Clone(fresh)
	damaged[len(damaged)-60] ^= 1
	for name, old := range map[string][]byte{
		"damaged":        damaged,
		"another coding": write(t, inputs, packer.WithQuick()),
		"another format": write(t, inputs),
	} {
		file, summary := summarised(t, inputs, packer.WithFormat(2), packer.WithPrevious(open(t, old)))
		if summary.Afresh == nil || summary.Kept > 0 || !bytes.Equal(file, fresh) {
			t.Errorf("%s: %+v", name, summary)
		}
	}
}
