package spirv_test

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/awkward"
	"github.com/markv/markv/spirv"
	"github.com/markv/markv/spirv/spirvfuzz"
)

func TestValidateAcceptsSoundModules(t *testing.T) {
	t.Parallel()
	for _, m := range slices.Concat(awkward.Valid(), awkward.Irregular(), awkward.Newer(), testkit.Samples(t)) {
		if err := spirv.Validate(m.Data); err != nil {
			t.Errorf("%s: %v", m.Name, err)
		}
	}
}

func TestValidateGivesWordAndCause(t *testing.T) {
	t.Parallel()
	want := map[string]spirv.MalformedError{
		"magic-alone":               {1, "the file ends inside the header"},
		"cut-in-header":             {3, "the file ends inside the header"},
		"cut-in-instruction":        {64, "the file ends inside OpLabel, after 1 of its 2 words"},
		"cut-in-word":               {67, "the file ends inside a word"},
		"big-endian-cut-in-word":    {67, "the file ends inside a word"},
		"too-few-words":             {66, "OpIAdd has too few words for its operands"},
		"no-operands-at-all":        {59, "OpTypeInt has too few words for its operands"},
		"mask-without-parameter":    {74, "OpStore has too few words for its operands"},
		"half-a-64-bit-constant":    {63, "OpConstant has too few words for its operands"},
		"zero-word-count":           {59, "an instruction has a word count of zero"},
		"zero-padding":              {68, "an instruction has a word count of zero"},
		"string-without-terminator": {21, "OpName has a string with no terminator"},
		"id-zero":                   {66, "OpIAdd has an id of zero"},
		"id-past-bound":             {66, "OpIAdd has id 100, but the bound is 100"},
		"id-defined-twice":          {66, "OpIAdd defines id 9 a second time"},
		"bound-zero":                {10, "OpEntryPoint has id 1, but the bound is 0"},
		"two-modules-joined":        {68, "the file ends inside Op515, after 68 of its 1827 words"},
	}
	for _, m := range awkward.Malformed() {
		err := spirv.Validate(m.Data)
		if got, ok := errors.AsType[*spirv.MalformedError](err); !ok || *got != want[m.Name] {
			t.Errorf("%s: got %v, want %v", m.Name, err, want[m.Name])
		}
	}
	for _, data := range []string{"", "\x03\x02\x23", "#version 450\nvoid main() {}\n"} {
		if err := spirv.Validate([]byte(data)); !errors.Is(err, spirv.ErrNotSPIRV) {
			t.Errorf("%q: got %v", data, err)
		}
	}
}

func TestMarshalRefusesAnOverlongInstruction(t *testing.T) {
	t.Parallel()
	m := spirv.Module{Instructions: []spirv.Instruction{{Op: spirv.OpTypeStruct, Operands: make([]uint32, 0xFFFF)}}}
	if _, err := m.MarshalBinary(); err == nil {
		t.Error("no error")
	}
}

func TestSummarize(t *testing.T) {
	t.Parallel()
	m := parse(t, awkwardModule(t, "hull-shader"))
	m.BigEndian, m.Generator = true, 8<<16|11
	data, _ := m.MarshalBinary()
	got, err := spirv.Summarize(data[:len(data)-3])
	want := spirv.Summary{Version: "1.5", Producer: "Khronos Glslang Reference Front End", EntryPoints: []spirv.EntryPoint{{Name: "main", Stage: "TessellationControl"}}}
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestProducerNamesItsVendorOnce(t *testing.T) {
	t.Parallel()
	data, _ := (&spirv.Module{Generator: 43 << 16}).MarshalBinary()
	if got, err := spirv.Summarize(data); err != nil || got.Producer != "LLVM SPIR-V Backend" {
		t.Errorf("got %q, %v", got.Producer, err)
	}
}

func TestDisassembler(t *testing.T) {
	t.Parallel()
	for name, lines := range map[string][]string{
		"switch-64":                {"OpSwitch %22 %24 103079215127 %23 -1 %24"},
		"spec-constant-op":         {"%22 = OpSpecConstantOp %7 VectorShuffle %20 %11 3 4294967295"},
		"image-operands":           {"%28 = OpImageSampleExplicitLod %24 %27 %11 Grad|ConstOffset %11 %11 %26"},
		"opencl-std-literals":      {"%23 = OpExtInst %7 %20 vloadn %8 %22 2"},
		"opencl-debug-info":        {"%26 = OpExtInst %2 %20 DebugTypeBasic %22 %23 Float"},
		"constants-of-every-width": {"%21 = OpConstant %20 -128", "%29 = OpConstant %28 0x7ff00001deadbeef", "%32 = OpConstant %6 -0", "%33 = OpSpecConstant %28 3.141592653589793"},
		"string-not-utf8":          {`OpName %1 "\xff\xfe\x80\x1b[31m\n\""`},
		"unknown-opcode":           {"Op60000 !0x00000005 !0x00000014 !0x00000009"},
		"unknown-mask-bit":         {"OpStore %21 %9 Aligned|1073741824 4 !0x00000009"},
		"too-few-words":            {"%20 = OpIAdd %5 %9"},
	} {
		text := disassemble(t, awkwardModule(t, name))
		for _, line := range lines {
			if !strings.Contains(text, line+"\n") {
				t.Errorf("%s: no line %q in\n%s", name, line, text)
			}
		}
	}
}

func TestSameIDsAsSpirvDis(t *testing.T) {
	t.Parallel()
	stringsAndIDs := regexp.MustCompile(`(?s)"(?:[^"\\]|\\.)*"|%\d+`)
	ids := func(text string) []string {
		return slices.DeleteFunc(stringsAndIDs.FindAllString(text, -1), func(s string) bool { return s[0] == '"' })
	}
	eachRealModule(t, func(t *testing.T, data []byte) {
		m := parse(t, data)
		m.BigEndian = false // spirv-dis reads a big-endian module's strings in the wrong order
		little, _ := m.MarshalBinary()
		want, err := pipe(t, little, "spirv-dis", "--raw-id", "--no-header", "--no-indent")
		if err != nil {
			t.Skip(err)
		}
		if diff := cmp.Diff(ids(string(want)), ids(disassemble(t, data))); diff != "" {
			t.Error(diff)
		}
	})
}

func TestConstantsDoNotLinkTheGrammar(t *testing.T) {
	t.Parallel()
	program := filepath.Join(t.TempDir(), "constants")
	if out, err := exec.Command(testkit.Tool(t, "go"), "build", "-o", program, "./testdata/constants").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	binary, err := os.ReadFile(program)
	if err != nil {
		t.Fatal(err)
	}
	if bytes.Contains(binary, []byte(spirv.OpImageSampleImplicitLod.String())) {
		t.Error("the program holds the grammar's tables")
	}
}

func addSeeds(f *testing.F) {
	for _, m := range awkward.Modules() {
		if len(m.Data) < 4096 {
			f.Add(m.Data)
		}
	}
	for seed := range uint64(100) {
		module := spirvfuzz.Generate(seed)
		f.Add(module)
		f.Add(spirvfuzz.Mutate(module, seed))
	}
}

func FuzzParse(f *testing.F) {
	addSeeds(f)
	f.Fuzz(func(t *testing.T, data []byte) {
		invalid := spirv.Validate(data)
		_, noSummary := spirv.Summarize(data)
		m, err := spirv.Parse(data)
		if err != nil {
			if invalid == nil {
				t.Errorf("Validate accepts what Parse refuses: %v", err)
			}
			return
		}
		if back, err := m.MarshalBinary(); err != nil || noSummary != nil || !bytes.Equal(back, data) {
			t.Errorf("the module does not come back: %v, %v", err, noSummary)
		}
		if lines := strings.Count(disassemble(t, data), "\n"); lines != len(m.Instructions) {
			t.Errorf("%d lines for %d instructions", lines, len(m.Instructions))
		}
	})
}

func BenchmarkSamples(b *testing.B) {
	modules := testkit.Samples(b)
	run := func(name string, step func([]byte) error) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				size := 0
				for _, m := range modules {
					if err := step(m.Data); err != nil {
						b.Fatal(m.Name, err)
					}
					size += len(m.Data)
				}
				b.SetBytes(int64(size))
			}
		})
	}
	run("Validate", spirv.Validate)
	run("Strip", func(data []byte) error { _, err := spirv.Strip(data, nil); return err })
	run("Renumber", func(data []byte) error { _, err := spirv.Renumber(data); return err })
}
