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

var fuzzTime = flag.Duration("libfuzzer", 0, "run the four fuzzers, in every encoding, for this long in all, from a random seed")

// TestLibFuzzer is short and seeded, unless -libfuzzer is given. If it fails, it keeps its folder.
func TestLibFuzzer(t *testing.T) {
	t.Parallel()
	if *fuzzTime == 0 {
		testkit.Slow(t, "builds and runs four fuzzers")
	}
	eachEncoding(t, runFuzzers)
}

func runFuzzers(t *testing.T, e encoding) {
	fuzzer := append(slices.Clone(sanitized), "-fsanitize=fuzzer").compile(t, "test/fuzz.c")
	w := e.withBases(t)
	m := w.model
	small := smallModules(t)
	streams := w.streams(t, slices.Concat(small, remappedVariants(t)))
	packs := [][]byte{w.pack(t, smallPack(t)), w.pack(t, withOtherFiles(small[:2])), w.pack(t, remappedModules(t))}
	var stacks [][]byte
	for _, r := range w.releases(t, smallPack(t))[1:] {
		stacks = append(stacks, joined(r.packs...))
	}
	for _, c := range []struct {
		kind  string
		seeds [][]byte
		runs  int
	}{{"streams", streams, 5000}, {"models", [][]byte{m.Bytes()}, 500}, {"packs", packs, 1000}, {"stacks", stacks, 500}} {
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
			limits = []string{fmt.Sprint("-max_total_time=", max(int(fuzzTime.Seconds())/4/len(encodings), 1))}
		}
		command := exec.Command(fuzzer, append(limits, "-timeout=60", "inputs")...)
		command.Dir, command.Env = folder, append(os.Environ(), "MARKV_FUZZ="+c.kind)
		out, err := command.CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v; the input is in %s\n%s", c.kind, err, folder, out[max(len(out)-6000, 0):])
		}
		t.Logf("%s: %s", c.kind, regexp.MustCompile(`#\d+\s+DONE.*`).Find(out))
		must(t, os.RemoveAll(folder))
	}
}
