package pack_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/markv/markv/internal/format/packfile"
	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/internal/stack"
	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/markv/pack/packer"
)

// chainsOf returns how many entries need no other, and the most others that one needs.
func chainsOf(t *testing.T, r *pack.Reader) (roots, longest int) {
	for e, err := range r.Entries() {
		assert.NoError(t, err)
		length := -1
		for ok := true; ok; length++ {
			e, ok, err = e.Base()
			assert.NoError(t, err)
		}
		if longest = max(longest, length); length == 0 {
			roots++
		}
	}
	return roots, longest
}

func mergeOf(t *testing.T, stacks []*pack.Reader, options ...packer.Option) []byte {
	var file bytes.Buffer
	assert.NoError(t, packer.Merge(&file, stacks, options...))
	return file.Bytes()
}

func TestLikeEntriesShareADictionary(t *testing.T) {
	t.Parallel()
	inputs := inputsOf(testkit.LikeImages(24, 4<<10))
	alone := write(t, inputs)
	for _, depth := range []int{0, 1, 2, 4, 64} {
		file := write(t, inputs, packer.WithFormat(2), packer.WithMaxDepth(depth))
		assert.Equal(t, write(t, inputs, packer.WithFormat(2), packer.WithMaxDepth(depth), packer.WithWorkers(1)), file)
		wantContents(t, open(t, file), inputs)
		wantContents(t, open(t, file, pack.WithCacheSize(0)), inputs)
		roots, longest := chainsOf(t, open(t, file))
		if longest > depth || depth > 0 && (roots > 2 || len(file) > len(alone)*3/4) {
			t.Errorf("depth %d: %d roots, a chain of %d, and %d bytes of %d", depth, roots, longest, len(file), len(alone))
		}
	}
}

func TestTheWholeDictionaryIsInReach(t *testing.T) {
	t.Parallel()
	testkit.Slow(t, "compresses entries that are larger than zstd's usual window")
	data := make([]byte, 9<<20)
	assert.Must(rand.NewChaCha8([32]byte{}).Read(data))
	inputs := []packer.Input{inputOf("a", data), inputOf("b", append(slices.Clone(data), 1))}
	for _, level := range []markv.Level{markv.LevelFast, markv.LevelDefault} {
		file := write(t, inputs, packer.WithFormat(2), packer.WithLevel(level))
		wantContents(t, open(t, file), inputs)
		if len(file) > len(data)*11/10 {
			t.Errorf("level %v: two copies of %d bytes take %d", level, len(data), len(file))
		}
	}
}

func TestRebuildsKeepDictionaries(t *testing.T) {
	t.Parallel()
	inputs := inputsOf(testkit.LikeImages(12, 4<<10))
	old := write(t, inputs, packer.WithFormat(2))
	assert.Equal(t, write(t, inputs, packer.WithFormat(2), packer.WithPrevious(open(t, old))), old)

	// Without an entry, only those that had it as their dictionary are compressed again.
	for gone := range inputs {
		var orphans int
		for e := range open(t, old).Entries() {
			if base, _, _ := e.Base(); base.Name == inputs[gone].Name {
				orphans++
			}
		}
		rest := slices.Delete(slices.Clone(inputs), gone, gone+1)
		r := open(t, write(t, rest, packer.WithFormat(2), packer.WithPrevious(open(t, old)),
			packer.WithSummary(func(s packer.Summary) { assert.Equal(t, s.Coded, orphans) })))
		wantContents(t, r, rest)
	}
}

// Each release renames, drops and adds images at random, and has its own depth.
func TestDictionariesThroughUpdates(t *testing.T) {
	t.Parallel()
	images := testkit.LikeImages(20, 2<<10)
	random := rand.New(rand.NewPCG(1, 2))
	release := func() (inputs []packer.Input) {
		for _, name := range images[:10] {
			inputs = append(inputs, inputOf(name.Name, images[random.IntN(len(images))].Data))
		}
		return inputs
	}
	for round := range 12 {
		first, second := release(), release()
		depth := packer.WithMaxDepth(round % 4)
		base := write(t, first, packer.WithFormat(1+min(round%3, 1)))
		overlay := write(t, second, packer.WithOver(open(t, base)), depth)
		wantContents(t, stackOf(t, base, overlay), second)
		for _, file := range [][]byte{
			write(t, second, packer.WithFormat(2), packer.WithPrevious(open(t, base)), depth),
			mergeOf(t, []*pack.Reader{stackOf(t, base, overlay)}, depth),
			mergeOf(t, []*pack.Reader{stackOf(t, base, overlay)}, depth, packer.WithFormat(1)),
		} {
			wantContents(t, open(t, file), second)
			if _, longest := chainsOf(t, open(t, file)); longest > round%4+1 { // a duplicate adds one
				t.Errorf("round %d: a chain of %d", round, longest)
			}
		}
	}
}

func TestAnOverlayUsesAnImagesOldSelf(t *testing.T) {
	t.Parallel()
	images := testkit.LikeImages(2, 40<<10)
	base := write(t, []packer.Input{inputOf("a", images[0].Data)})
	if overlay := write(t, []packer.Input{inputOf("a", images[1].Data)}, packer.WithOver(open(t, base))); len(overlay) > len(base)/5 {
		t.Errorf("the overlay has %d bytes, and its base %d", len(overlay), len(base))
	}
}

// It counts through a variable of the package packfile, so it cannot run in parallel.
func TestAWalkDecompressesNothingTwiceAfterDamage(t *testing.T) {
	inputs := inputsOf(testkit.LikeImages(20, 2<<10))
	file := write(t, inputs, packer.WithFormat(2), packer.WithMaxDepth(packfile.MaxDepth))
	middle := assert.Must(stack.Of(open(t, file)).Row(len(inputs) / 2))
	file[middle.Layer.DataAt()+middle.At] ^= 1

	decompress := packfile.AppendUnzstd
	t.Cleanup(func() { packfile.AppendUnzstd = decompress })
	var calls, sound int
	packfile.AppendUnzstd = func(dst, body, dictionary []byte, size int) ([]byte, error) {
		calls++
		return decompress(dst, body, dictionary, size)
	}
	r := open(t, file)
	failures := map[string]string{}
	assert.NoError(t, r.Walk(func(e pack.Entry, _ []byte, err error) error {
		if err == nil {
			sound++
		} else {
			failures[e.Name] = err.Error()
		}
		return nil
	}))
	if calls != sound || len(failures) < 2 {
		t.Errorf("%d calls for %d sound entries and %d lost ones", calls, sound, len(failures))
	}
	for name, message := range failures {
		_, err := assert.Must(r.Find(name)).Append(nil)
		assert.Equal(t, fmt.Sprint(err), message)
	}
}
