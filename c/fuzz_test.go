package c_test

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/markv/markv/internal/testkit"
)

var fuzzTime = flag.Duration("libfuzzer", 0, "run each fuzzer for this long, shared between the encodings, from a random seed")

// TestLibFuzzer is short and seeded, unless -libfuzzer is given. If it fails, it keeps its folder.
func TestLibFuzzer(t *testing.T) {
	t.Parallel()
	if *fuzzTime == 0 {
		testkit.Slow(t, "builds and runs five fuzzers")
	}
	eachEncoding(t, runFuzzers)
}

func runFuzzers(t *testing.T, e encoding) {
	b := append(slices.Clone(sanitized), "-fsanitize=fuzzer")
	w := e.withBases(t)
	m := w.model
	small := smallModules(t)
	streams := w.streams(t, slices.Concat(small, remappedVariants(t)))
	packs := [][]byte{w.pack(t, smallPack(t)), w.pack(t, withOtherFiles(small[:2])), w.pack(t, remappedModules(t))}
	packs = append(packs, w.pack(t, testkit.LikeImages(4, 1<<10)))
	var stacks [][]byte
	for _, r := range w.releases(t, smallPack(t))[1:] {
		stacks = append(stacks, joined(r.packs...))
	}
	histories := [][]byte{joined(stacks[0], stacks[1]), joined(joined(packs[0]), joined(packs[0])), joined(streams[1], joined(packs[1]))}
	histories = append(histories, joined(joined(packs[3])))
	fuzzers := []struct {
		kind, source string
		seeds        [][]byte
		runs         int
	}{
		{"streams", "test/fuzz.c", streams, 5000},
		{"models", "test/fuzz.c", [][]byte{m.Bytes()}, 500},
		{"packs", "test/fuzz.c", packs, 1000},
		{"stacks", "test/fuzz.c", stacks, 500},
		{"contexts", "test/fuzzcontexts.c", histories, 100},
	}
	for _, c := range fuzzers {
		folder, err := os.MkdirTemp("", "markv-fuzz-"+c.kind)
		must(t, err)
		must(t, os.Mkdir(filepath.Join(folder, "inputs"), 0o777))
		files := map[string][]byte{"model.mvm": m.Bytes(), "stream.markv": streams[1]}
		for i, seed := range c.seeds {
			files[fmt.Sprint("inputs/", i)] = seed
		}
		for name, data := range files {
			must(t, os.WriteFile(filepath.Join(folder, name), data, 0o666))
		}
		limits := []string{"-seed=1", fmt.Sprint("-runs=", c.runs)}
		if *fuzzTime > 0 {
			limits = []string{fmt.Sprint("-max_total_time=", max(int(fuzzTime.Seconds())/len(encodings), 1))}
		}
		command := exec.Command(b.compile(t, c.source), append(limits, "-timeout=60", "inputs")...)
		command.Dir, command.Env = folder, append(os.Environ(), "MARKV_FUZZ="+c.kind)
		out, err := command.CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v; the input is in %s\n%s", c.kind, err, folder, out[max(len(out)-6000, 0):])
		}
		t.Logf("%s: %s", c.kind, regexp.MustCompile(`#\d+\s+DONE.*`).Find(out))
		must(t, os.RemoveAll(folder))
	}
}
