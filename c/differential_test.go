package c_test

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/streamfile"
	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/markv/pack/packer"
	_ "github.com/markv/markv/markv/pack/zstd"
	"github.com/markv/markv/model"
	"github.com/markv/markv/model/train"
	"github.com/markv/markv/spirv/spirvfuzz"
)

// largestOutput is the driver's limit.
const largestOutput = 16 << 20

var failure = report{label: labelFailed}

func outcome(data []byte, err error) report {
	if err != nil {
		return failure
	}
	return report{labelData, string(data)}
}

// likeGo leaves of C's reports what Go's can match: no words of errors, and no zstd.
func likeGo(reports ...report) (plain []report) {
	for _, r := range reports {
		switch {
		case r == needsDictionary:
			plain = append(plain, r)
		case r.label == labelFailed:
			plain = append(plain, failure)
		case r.label == labelZstd:
			plain = append(plain, outcome(unzstd.DecodeAll([]byte(r.data), nil)))
		default:
			plain = append(plain, r)
		}
	}
	return plain
}

// needsDictionary is all that markv.h says of a sound entry that has a dictionary.
var needsDictionary = report{labelFailed, "needs Zstandard with a dictionary"}

// entryOutcome is what reading an entry gives in Go, where C without libzstd can give the same.
func entryOutcome(entry pack.Entry) report {
	data, err := entry.Append(nil)
	holder := entry
	if err == nil && entry.Method == pack.MethodDuplicate {
		holder, _, _ = entry.Base()
	}
	if err == nil && holder.Method == pack.MethodZstd {
		if _, hasDictionary, _ := holder.Base(); hasDictionary {
			return needsDictionary
		}
	}
	return outcome(data, err)
}

var unzstd, _ = zstd.NewReader(nil, zstd.WithDecoderMaxMemory(largestOutput))

// readPack reports a pack as test/exercise.h does.
func readPack(file []byte, m *model.Model) []report { return readStack([][]byte{file}, m) }

func readStack(files [][]byte, m *model.Model) (reports []report) {
	r, err := openStack(files, m)
	if err != nil {
		return []report{failure}
	}
	for entry, err := range r.Entries() {
		if err != nil {
			return []report{failure}
		}
		reports = append(reports, report{labelName, entry.Name})
		attributes, err := entry.Attributes()
		if err != nil {
			reports = append(reports, failure)
		}
		for _, attribute := range attributes {
			reports = append(reports, report{labelKey, attribute.Key}, report{labelValue, string(attribute.Value)})
		}
		reports = append(reports, entryOutcome(entry))
		if found, err := r.Find(entry.Name); err != nil {
			reports = append(reports, failure)
		} else {
			reports = append(reports, report{labelFound, fmt.Sprint(found.Size)})
		}
	}
	return reports
}

// firstDifference describes where C and Go part, or returns "".
func firstDifference(inC, inGo []report) string {
	for i := range min(len(inC), len(inGo)) {
		if inC[i] != inGo[i] {
			return fmt.Sprintf("after %v, C gives %v and Go %v", inC[max(i-1, 0):i], inC[i], inGo[i])
		}
	}
	if len(inC) != len(inGo) {
		return fmt.Sprintf("C gives %d reports and Go %d", len(inC), len(inGo))
	}
	return ""
}

func checkStreams(t *testing.T, b build, w writer, modules []testkit.Module, level markv.Level) {
	d := startDriver(t, b, w.model)
	for i, stream := range w.streams(t, modules, markv.WithLevel(level)) {
		d.expect(modules[i].Name, stream, modules[i].Data)
	}
}

func checkPack(t *testing.T, b build, w writer, files []testkit.Module, options ...packer.Option) []byte {
	file := w.pack(t, files, options...)
	startDriver(t, b, w.model).expectPack(file, w.model, files)
	return file
}

// expectPack checks that C gives back all the files of a pack, and otherwise agrees with Go.
func (d *driver) expectPack(file []byte, m *model.Model, files []testkit.Module) {
	d.expectFiles(d.pack(file), readPack(file, m), files)
}

func (d *driver) expectFiles(inC, inGo []report, files []testkit.Module) {
	t := d.t
	reports := slices.DeleteFunc(likeGo(inC...), func(r report) bool { return r.label == labelLoaded })
	if difference := firstDifference(reports, inGo); difference != "" {
		t.Fatal(difference)
	}
	reports = slices.DeleteFunc(reports, func(r report) bool { return r.label != labelData })
	var want []report
	for _, file := range slices.SortedFunc(slices.Values(files), func(a, b testkit.Module) int { return strings.Compare(a.Name, b.Name) }) {
		want = append(want, outcome(file.Data, nil))
	}
	if difference := firstDifference(reports, want); difference != "" {
		t.Fatal(difference)
	}
}

func TestStreams(t *testing.T) {
	t.Parallel()
	eachWriter(t, func(t *testing.T, w writer) {
		for name, level := range levels {
			t.Run(name, func(t *testing.T) { checkStreams(t, sanitized, w, modules(t), level) })
		}
	})
}

// Real modules that are a little wrong reach more of the predictions than generated ones do.
func TestMutatedSamples(t *testing.T) {
	t.Parallel()
	originals := modules(t)
	eachWriter(t, func(t *testing.T, w writer) {
		for round := range *damageTimes {
			var mutated []testkit.Module
			for i, module := range originals {
				for step := range 4 {
					module.Data = spirvfuzz.Mutate(module.Data, uint64(round)<<32|uint64(4*i+step))
					mutated = append(mutated, testkit.Module{Name: fmt.Sprint(module.Name, ", round ", round), Data: module.Data})
				}
			}
			checkStreams(t, optimised, w, mutated, markv.Level(round%len(levels)))
		}
	})
}

func TestUnlistedOpcodes(t *testing.T) {
	t.Parallel()
	var future []testkit.Module
	for _, module := range testkit.Samples(t) {
		future = append(future, fromTheFuture(t, module))
	}
	eachWriter(t, func(t *testing.T, w writer) { checkStreams(t, optimised, w, future, markv.LevelDefault) })
}

func TestPacks(t *testing.T) {
	t.Parallel()
	files := append(withOtherFiles(modules(t)), testkit.Module{Name: strings.Repeat("long/", 818) + "empty"})
	eachEncoding(t, func(t *testing.T, e encoding) {
		methods := map[pack.Method]bool{}
		e.eachModel(t, func(t *testing.T, w writer) {
			file := checkPack(t, sanitized, w, files, packer.WithMaxDepth(packer.HighestMaxDepth))
			r, err := pack.NewReader(bytes.NewReader(file), int64(len(file)))
			must(t, err)
			for entry := range r.Entries() {
				methods[entry.Method] = true
			}
		})
		if len(methods) != 0 && len(methods) != 6 {
			t.Errorf("the packs have only the methods %v", slices.Sorted(maps.Keys(methods)))
		}
	})
}

// Agreeing on remapped modules proves little unless they are numbered as the encoding says, on every kind of base.
func TestRemappedModules(t *testing.T) {
	t.Parallel()
	remapped := remappedModules(t)
	eachEncoding(t, func(t *testing.T, e encoding) {
		reached := map[format.BaseKind]bool{}
		note := func(form format.Form) { reached[form.Base] = reached[form.Base] || form.Numbering == e.remapped }
		for _, w := range []writer{e.withBuiltin(), e.withRemappedBases(t)} {
			d := startDriver(t, sanitized, w.model)
			for i, stream := range w.streams(t, remapped) {
				d.expect(remapped[i].Name, stream, remapped[i].Data)
				header, _, err := streamfile.ParseHeader(stream)
				must(t, err)
				note(header.Form)
			}
			for _, row := range rowsOf(t, checkPack(t, sanitized, w, remapped)) {
				note(row.Form)
			}
		}
		if !reached[format.NoBase] || !reached[format.ModelBase] || !reached[format.EntryBase] {
			t.Errorf("the kinds of base that have numbering %d: %v", e.remapped, reached)
		}
	})
}

// A loose word that claims all that follows it leaves canonical numbering one instruction with many definitions.
func TestRemappedModulesWithALooseWord(t *testing.T) {
	t.Parallel()
	const opFunctionHeader, looseWord = "\x36\x00\x05\x00", "\x1E\x00\xFF\xFF"
	remapped := remappedModules(t)
	for i, module := range remapped {
		remapped[i].Data = bytes.Replace(module.Data, []byte(opFunctionHeader), []byte(looseWord+opFunctionHeader), 1)
	}
	eachEncoding(t, func(t *testing.T, e encoding) {
		checkStreams(t, sanitized, e.withBuiltin(), remapped, markv.LevelDefault)
	})
}

func TestEmptyPack(t *testing.T) {
	t.Parallel()
	eachEncoding(t, func(t *testing.T, e encoding) { checkPack(t, sanitized, e.withBuiltin(), nil) })
}

// The offered model knows one module, so the pack is smaller with a model of its own.
func TestPackWithItsOwnModel(t *testing.T) {
	t.Parallel()
	samples := testkit.Samples(t)
	eachEncoding(t, func(t *testing.T, e encoding) {
		poor, err := e.train(samples[:1], train.Options{})
		must(t, err)
		file := checkPack(t, sanitized, writer{e, poor}, samples, packer.WithTraining(), packer.WithMaxDepth(0))
		r, err := pack.NewReader(bytes.NewReader(file), int64(len(file)))
		must(t, err)
		if _, embedded := r.Model(); !embedded {
			t.Error("the pack holds no model")
		}
	})
}

func TestCorpus(t *testing.T) {
	t.Parallel()
	testkit.Slow(t, "codes the whole corpus five times in each encoding")
	corpus := testkit.Modules(t, testkit.Corpus(t, ""))
	eachEncoding(t, func(t *testing.T, e encoding) {
		run := func(name string, test func(t *testing.T)) {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				test(t)
			})
		}
		for name, level := range levels {
			run(name, func(t *testing.T) { checkStreams(t, optimised, e.withBuiltin(), corpus, level) })
		}
		run("trained", func(t *testing.T) {
			m, err := e.train(everyNth(corpus, 40), train.Options{Bases: 30})
			must(t, err)
			checkStreams(t, optimised, writer{e, m}, corpus, markv.LevelDefault)
		})
		run("pack", func(t *testing.T) { checkPack(t, optimised, e.withBuiltin(), corpus) })
	})
}
