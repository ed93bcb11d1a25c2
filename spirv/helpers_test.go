package spirv_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/awkward"
	"github.com/markv/markv/spirv"
)

func awkwardModule(t testing.TB, name string) []byte {
	t.Helper()
	for _, m := range awkward.Modules() {
		if m.Name == name {
			return m.Data
		}
	}
	t.Fatalf("no awkward module is called %s", name)
	return nil
}

// eachRealModule checks the valid awkward modules, the samples, and a seeded part of
// the corpus, or all of it if MARKV_FULL is set.
func eachRealModule(t *testing.T, check func(t *testing.T, data []byte)) {
	run := func(t *testing.T, modules []testkit.Module) {
		for _, m := range modules {
			t.Run(m.Name, func(t *testing.T) { check(t, m.Data) })
		}
	}
	t.Run("awkward", func(t *testing.T) { run(t, awkward.Valid()) })
	t.Run("samples", func(t *testing.T) { run(t, testkit.Samples(t)) })
	for _, part := range []string{"train", "test"} {
		t.Run(part, func(t *testing.T) {
			testkit.Slow(t, "reads the whole corpus")
			modules := testkit.Modules(t, testkit.Corpus(t, part))
			if os.Getenv("MARKV_FULL") == "" {
				modules = slices.DeleteFunc(modules, func(m testkit.Module) bool { return len(m.Data) > 64<<10 })
				rand.New(rand.NewPCG(1, 2)).Shuffle(len(modules), func(i, j int) { modules[i], modules[j] = modules[j], modules[i] })
				modules = modules[:min(len(modules), 15)]
			}
			run(t, modules)
		})
	}
}

// pipe runs one of SPIRV-Tools on a module.
func pipe(t *testing.T, data []byte, tool string, args ...string) ([]byte, error) {
	t.Helper()
	command := exec.Command(testkit.Tool(t, tool), append(args, "-")...)
	var messages bytes.Buffer
	command.Stdin, command.Stderr = bytes.NewReader(data), &messages
	out, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w: %s", tool, err, &messages)
	}
	return out, nil
}

func parse(t testing.TB, data []byte) *spirv.Module {
	t.Helper()
	m, err := spirv.Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func disassemble(t testing.TB, data []byte) string {
	t.Helper()
	var d spirv.Disassembler
	var text strings.Builder
	for _, in := range parse(t, data).Instructions {
		text.WriteString(d.Line(in) + "\n")
	}
	return text.String()
}
