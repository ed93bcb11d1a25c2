package markv_test

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/markv/markv/internal/testkit"
)

func largestSample(t *testing.T) []byte {
	return slices.MaxFunc(testkit.Samples(t), func(a, b testkit.Module) int { return len(a.Data) - len(b.Data) }).Data
}

func TestOneOddityCostsLittle(t *testing.T) {
	t.Parallel()
	check := func(t *testing.T, module []byte) {
		middle := 20
		for middle < len(module)/2 {
			middle += 4 * int(binary.LittleEndian.Uint16(module[middle+2:]))
		}
		swapped := slices.Clone(module)
		for word := range slices.Chunk(swapped, 4) {
			slices.Reverse(word)
		}
		plain, c := len(encode(t, module)), newCoders(nil)
		for name, odd := range map[string][]byte{
			"byte order":     swapped,
			"wrong bound":    slices.Concat(module[:12], []byte{0xFF, 0xFF, 0xFF, 0xFF}, module[16:]),
			"bound of zero":  slices.Concat(module[:12], make([]byte, 4), module[16:]),
			"unknown opcode": slices.Concat(module[:middle], []byte{0xF0, 0xFF, 2, 0, 1, 2, 3, 4}, module[middle:]),
			"zero count":     slices.Concat(module[:middle], make([]byte, 4), module[middle:]),
			"trailing zeros": slices.Concat(module, make([]byte, 4099)),
			"cut short":      module[:len(module)-9],
		} {
			c.roundTrip(t, name, odd)
			if size := len(encode(t, odd)); size > plain+plain/20+64 {
				t.Errorf("%s: %d bytes in place of %d", name, size, plain)
			}
		}
	}
	t.Run("sample", func(t *testing.T) { check(t, largestSample(t)) })
	t.Run("libclc", func(t *testing.T) { check(t, libclc(t)[1].Data) })
}

func TestNoiseGrowsByTheHeaderAlone(t *testing.T) {
	t.Parallel()
	noise := make([]byte, 100_000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	copy(noise, largestSample(t)[:20])
	if size := newCoders(nil).roundTrip(t, "noise", noise); size > len(noise)+16 {
		t.Errorf("%d bytes became %d", len(noise), size)
	}
}

func TestSmallerThanZstdOnTextAndConstants(t *testing.T) {
	t.Parallel()
	zstd := testkit.Tool(t, "zstd")
	check := func(t *testing.T, modules []testkit.Module) {
		for _, module := range modules {
			command := exec.Command(zstd, "-19", "-c")
			command.Stdin = bytes.NewReader(module.Data)
			theirs, err := command.Output()
			ours := encode(t, module.Data)
			if t.Logf("%s: %d, zstd %d", module.Name, len(ours), len(theirs)); err != nil || len(ours) >= len(theirs) {
				t.Errorf("%s is not the smaller: %v", module.Name, err)
			}
		}
	}
	samples := slices.DeleteFunc(testkit.Samples(t), func(m testkit.Module) bool {
		return !strings.Contains(m.Name, ".gVS.") && !strings.HasPrefix(m.Name, "hip/")
	})
	t.Run("samples", func(t *testing.T) { check(t, samples) })
	t.Run("libclc", func(t *testing.T) { check(t, libclc(t)) })
}
