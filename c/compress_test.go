package c_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/markv/markv/huffman"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/format/streamfile"
	"github.com/markv/markv/internal/program"
	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/model"
	"github.com/markv/markv/spirv/spirvfuzz"
)

// The requests of test/compress_driver.c.
const (
	justCompress      = 'c'
	withSmallBuffers  = 'b'
	withFailingMemory = 'a'
)

// A compressor is a running test/compress_driver.c, with the Go encoder that it has to agree with.
type compressor struct {
	*driver
	inGo  *markv.Encoder
	forms map[format.Form]bool // that it has written
}

// startCompressor gives the context only a Markov model, which markv_compress has to pass over.
func startCompressor(t *testing.T, b build) *compressor {
	if slices.Equal(b, sanitized) && !testkit.SlowWanted() {
		b = optimised
	}
	d := startProgram(t, b.compile(t, "test/compress_driver.c"), model.Builtin())
	return &compressor{d, markv.NewEncoder(markv.WithQuick(), markv.WithLevel(markv.LevelFast)), map[format.Form]bool{}}
}

func (c *compressor) use(m *model.Model) {
	if got := c.model(m.Bytes()); got != loaded(m) {
		c.t.Fatalf("loading the model: %v", got)
	}
	c.inGo = markv.NewEncoder(markv.WithModel(m), markv.WithLevel(markv.LevelFast))
}

func (c *compressor) agree(request byte, modules []testkit.Module) {
	c.t.Helper()
	for _, module := range modules {
		got, want := likeGo(c.ask(request, module.Data)...)[0], outcome(c.inGo.Encode(nil, module.Data))
		if got != want {
			c.t.Fatalf("%s: C gives %v and Go %v", module.Name, got, want)
		}
		if header, _, err := streamfile.ParseHeader([]byte(got.data)); err == nil {
			c.forms[header.Form] = true
		}
	}
}

// edit returns a changed copy of each module that has a whole header.
func edit(modules []testkit.Module, name string, change func(data []byte) []byte) (changed []testkit.Module) {
	for _, module := range modules {
		if len(module.Data) >= program.HeaderSize {
			changed = append(changed, testkit.Module{Name: module.Name + ", " + name, Data: change(slices.Clone(module.Data))})
		}
	}
	return changed
}

// withoutBound makes every id one that lies beyond the encoder's plain array.
func withoutBound(modules []testkit.Module) []testkit.Module {
	return edit(modules, "bound 0", func(data []byte) []byte {
		clear(data[4*program.BoundWord:][:4])
		return data
	})
}

// renumberSome moves one in eight of a remapped module's numbers, near or far, which makes exceptions of every kind.
func renumberSome(data []byte, random *rand.Rand) []byte {
	const firstUnlikeLiterals, bound = 300, 1 << 15
	moved := map[uint32]uint32{}
	for rest := data[program.HeaderSize:]; len(rest) >= 4; rest = rest[4:] {
		number := binary.LittleEndian.Uint32(rest)
		if number < firstUnlikeLiterals || number >= bound {
			continue
		}
		if moved[number] == 0 {
			moved[number] = number
			if random.IntN(8) == 0 {
				moved[number] += random.Uint32N(1 << random.IntN(17))
			}
		}
		binary.LittleEndian.PutUint32(rest, moved[number])
	}
	return data
}

// toCompress returns sound modules, and each kind of unsound one that the encoder has a path for.
func toCompress(t *testing.T) []testkit.Module {
	random := rand.New(rand.NewPCG(1, 2))
	remapped := remappedModules(t)
	some := slices.Concat(everyNth(smallModules(t), 4), remapped)
	all := slices.Concat(modules(t), remapped, withoutBound(some),
		edit(some, "swapped", func(data []byte) []byte { program.SwapWords(data); return append(data, 7) }),
		edit(some, "cut", func(data []byte) []byte { return data[:4+random.IntN(len(data)-4)] }),
		edit(remapped, "a loose word", func(data []byte) []byte {
			return bytes.Replace(data, []byte("\x36\x00\x05\x00"), []byte("\x1E\x00\xFF\xFF\x36\x00\x05\x00"), 1)
		}),
		edit(some[:4], "noise", func(data []byte) []byte {
			for range len(data) * 4 {
				data = binary.LittleEndian.AppendUint32(data, random.Uint32()|1<<31)
			}
			return data
		}))
	for range 4 {
		all = append(all, edit(remapped, "renumbered", func(data []byte) []byte { return renumberSome(data, random) })...)
	}
	for _, module := range everyNth(testkit.Samples(t), 4) {
		all = append(all, fromTheFuture(t, module))
	}
	for size := range program.HeaderSize + 8 {
		all = append(all, testkit.Module{Name: fmt.Sprint(size, " bytes"), Data: remapped[0].Data[:size]})
	}
	for round := range 3 * *damageTimes {
		mutate := func(data []byte) []byte { return spirvfuzz.Mutate(data, random.Uint64()) }
		all = append(all, edit(edit(some, "mutated", mutate), fmt.Sprint("twice, round ", round), mutate)...)
	}
	return all
}

func checkCompress(t *testing.T, b build) {
	c, all := startCompressor(t, b), toCompress(t)
	c.agree(justCompress, all)
	for _, form := range []format.Form{{Coding: format.Stored}, {Coding: format.Quick}, {Coding: format.Quick, Numbering: format.Canonical}} {
		if !c.forms[form] {
			t.Errorf("no stream has the form %v", form)
		}
	}
	c.use(quickEncoding.trained(t, 0))
	c.agree(justCompress, all)
}

func TestCompress(t *testing.T) {
	t.Parallel()
	checkCompress(t, sanitized)
}

// This build is for size too, so that the decoder's general paths, which the encoder shares, do the work.
func TestCompressIn32Bits(t *testing.T) {
	t.Parallel()
	testkit.Slow(t, "builds the library for another processor")
	testkit.Installed(t, "/usr/lib32/crt1.o")
	checkCompress(t, append(build{"gcc", "-m32", "-std=c99", "-Os"}, warnings...))
}

func TestCompressCorpus(t *testing.T) {
	t.Parallel()
	testkit.Slow(t, "codes the whole corpus in C and in Go")
	startCompressor(t, sanitized).agree(justCompress, testkit.Modules(t, testkit.Corpus(t, "")))
}

// The two tools number differently where a module has lines, so this takes a plan for each.
func TestCompressRemappedLines(t *testing.T) {
	t.Parallel()
	const source = "../testdata/shaders/debug/tonemap.frag.g.spv"
	folder := t.TempDir()
	must(t, exec.Command(testkit.Tool(t, "spirv-remap"), "--map", "all", "-i", source, "-o", folder).Run())
	must(t, exec.Command(testkit.RecentSPIRVTool(t, "spirv-opt"), "--canonicalize-ids", source, "-o", filepath.Join(folder, "opt.spv")).Run())
	c := startCompressor(t, sanitized)
	c.agree(justCompress, testkit.Modules(t, folder))
	if len(c.forms) != 1 || !c.forms[format.Form{Coding: format.Quick, Numbering: format.Canonical}] {
		t.Errorf("the forms are %v", c.forms)
	}
}

// A model that loads may still be one that no trainer makes, and lack a code for what a module holds.
func TestCompressWithForgedModels(t *testing.T) {
	t.Parallel()
	var random *rand.Rand
	modules := slices.Concat(everyNth(smallModules(t), 3), remappedVariants(t))
	for name, forge := range map[string]func(q *modelfile.Quick){
		"no shapes for long instructions": func(q *modelfile.Quick) {
			for i := range q.Shapes {
				if len(q.Shapes[i].Steps) == modelfile.MaxQuickSteps {
					q.Shapes[i].Key = 0
				}
			}
		},
		"no escape from the root": func(q *modelfile.Quick) {
			q.Tables[modelfile.QuickOperandRoot].Code = []huffman.Entry{{Symbol: 1}}
		},
		"shapes out of order": func(q *modelfile.Quick) {
			random.Shuffle(len(q.Shapes), func(i, j int) { q.Shapes[i], q.Shapes[j] = q.Shapes[j], q.Shapes[i] })
		},
		"wrong opcodes": func(q *modelfile.Quick) {
			for i := range q.Ops {
				q.Ops[i].Result = uint8(random.IntN(4))
				q.Ops[i].Outside = uint8(random.IntN(16))
				q.Ops[i].Inside = uint8(random.IntN(16))
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			q, _, err := modelfile.ParseQuick(model.BuiltinQuick().Bytes())
			must(t, err)
			random = rand.New(rand.NewPCG(3, 4))
			forge(q)
			m, err := model.Load(q.Bytes())
			must(t, err)
			c := startCompressor(t, sanitized)
			c.use(m)
			c.agree(justCompress, modules)
		})
	}
}

// C tries none of a model's bases, so it writes what Go does wherever Go takes none either.
func TestCompressWithBasesInTheModel(t *testing.T) {
	t.Parallel()
	c, m := startCompressor(t, sanitized), quickEncoding.withBases(t).model
	c.use(m)
	modules, onBase := smallModules(t), 0
	for i, stream := range encode(t, modules, markv.WithModel(m), markv.WithLevel(markv.LevelFast)) {
		header, _, err := streamfile.ParseHeader(stream)
		must(t, err)
		if header.Base == format.NoBase {
			c.agree(justCompress, modules[i:i+1])
			continue
		}
		onBase++
		back, err := markv.NewDecoder(markv.WithModel(m)).Decode(nil, []byte(c.ask(justCompress, modules[i].Data)[0].data))
		if err != nil || !bytes.Equal(back, modules[i].Data) {
			t.Errorf("%s did not come back: %v", modules[i].Name, err)
		}
	}
	if onBase == 0 || onBase == len(modules) {
		t.Errorf("Go took a base for %d of %d modules", onBase, len(modules))
	}
}

func TestCompressIntoSmallBuffers(t *testing.T) {
	t.Parallel()
	startCompressor(t, sanitized).agree(withSmallBuffers, everyNth(toCompress(t), 15))
}

func TestCompressWithFailingMemory(t *testing.T) {
	t.Parallel()
	c, remapped := startCompressor(t, sanitized), remappedModules(t)[:1]
	c.agree(withFailingMemory, slices.Concat(remapped, withoutBound(remapped)))
	c.use(quickEncoding.trained(t, 0))
	c.agree(withFailingMemory, remapped)
}

func TestCompressBenchmarkCompiles(t *testing.T) {
	t.Parallel()
	testkit.Installed(t, "/usr/include/zstd.h")
	append(build{"cc", "-fsyntax-only"}, warnings...).compile(t, "bench/compress.c")
}

func TestCompressRefusals(t *testing.T) {
	t.Parallel()
	c := startCompressor(t, sanitized)
	tooLarge := binary.LittleEndian.AppendUint32(nil, program.Magic)
	for message, input := range map[string][]byte{
		"not the expected kind of markv file": []byte("#version 450\nvoid main() {}\n"),
		"too large":                           append(tooLarge, make([]byte, largestOutput-3)...),
	} {
		if got := c.ask(justCompress, input)[0]; got != (report{labelFailed, message}) {
			t.Errorf("got %v, want %q", got, message)
		}
	}
}

// TestCompressLibFuzzer is short and seeded, unless -libfuzzer is given. If it fails, it keeps its folder.
func TestCompressLibFuzzer(t *testing.T) {
	t.Parallel()
	limits := []string{fmt.Sprint("-max_total_time=", max(int(fuzzTime.Seconds()), 1))}
	b := append(slices.Clone(sanitized), "-fsanitize=fuzzer", "-DMARKV_NO_MARKOV")
	if *fuzzTime == 0 {
		testkit.Slow(t, "builds and runs a fuzzer")
		limits = []string{"-seed=1", "-runs=1000"}
		b = append(b, "-Os") // which is far quicker to build
	}
	fuzzer := b.compile(t, "test/compress_fuzz.c")
	folder, err := os.MkdirTemp("", "markv-fuzz-compress")
	must(t, err)
	for i, seed := range slices.Concat(smallModules(t), remappedVariants(t)) {
		must(t, os.WriteFile(filepath.Join(folder, fmt.Sprint(i)), seed.Data, 0o666))
	}
	command := exec.Command(fuzzer, append(limits, "-timeout=60", ".")...)
	command.Dir = folder
	if out, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v; the input is in %s\n%s", err, folder, out[max(len(out)-6000, 0):])
	}
	must(t, os.RemoveAll(folder))
}
