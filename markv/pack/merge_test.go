package pack_test

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"testing"

	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/markv/pack/packer"
)

func merged(t *testing.T, stacks []*pack.Reader, options ...packer.Option) (file []byte, summary packer.Summary) {
	t.Helper()
	var out bytes.Buffer
	assert.NoError(t, packer.Merge(&out, stacks, append(options, packer.WithSummary(func(s packer.Summary) { summary = s }))...))
	return out.Bytes(), summary
}

func TestMergeFlattensAStack(t *testing.T) {
	t.Parallel()
	inputs := append(mixedInputs(t), variantsOf(t, 10, "glsl/text.frag.spv")...)
	fixed := hotfixOf(inputs)
	for _, coding := range codings {
		base := write(t, inputs, coding.option)
		stack := []*pack.Reader{stackOf(t, base, write(t, fixed, packer.WithOver(open(t, base))))}
		file, summary := merged(t, stack, packer.WithWorkers(1))
		wantContents(t, open(t, file), fixed)
		if summary.Kept < 10 {
			t.Errorf("%s: only %d bodies were kept", coding.name, summary.Kept)
		}
		again, _ := merged(t, stack, packer.WithWorkers(5))
		assert.Equal(t, again, file)
	}
}

func TestMergeJoinsPacksOfAnyCodings(t *testing.T) {
	t.Parallel()
	left, right := mixedInputs(t), variantsOf(t, 5, "release/cull.comp.spv")
	both := slices.Concat(left, right)
	right = append(right, left[1]) // equal entries may share a name
	for _, a := range codings {
		for _, b := range codings {
			stacks := []*pack.Reader{open(t, write(t, left, a.option)), open(t, write(t, right, b.option))}
			file, summary := merged(t, stacks)
			wantContents(t, open(t, file), both)
			if a.name == b.name && summary.Coded > 0 {
				t.Errorf("%s: %d entries were coded again", a.name, summary.Coded)
			}

			file, _ = merged(t, stacks, packer.WithFormat(1))
			const versionAt = 4
			assert.Equal(t, file[versionAt], 1)
			wantContents(t, open(t, file), both)
		}
	}
}

func TestMergeNamesThePacksThatDisagree(t *testing.T) {
	t.Parallel()
	packOf := func(input packer.Input) *pack.Reader { return open(t, write(t, []packer.Input{input})) }
	for _, rival := range []packer.Input{inputOf("a", []byte("two")), inputOf("a", []byte("one"), pack.Attribute{Key: "more"})} {
		err := packer.Merge(io.Discard, []*pack.Reader{packOf(inputOf("a", []byte("one"))), packOf(inputOf("b", nil)), packOf(rival)})
		wantError(t, err, pack.ErrName)
		fault, _ := errors.AsType[*packer.PackError](err)
		assert.Equal(t, fault.Packs, []int{0, 2})
	}
}
