package spirv_test

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/markv/markv/internal/testkit/awkward"
	"github.com/markv/markv/spirv"
)

func strip(data []byte) ([]byte, error) { return spirv.Strip(data, nil) }

func TestRewritesAgainstSpirvTools(t *testing.T) {
	t.Parallel()
	eachRealModule(t, func(t *testing.T, data []byte) {
		_, invalid := pipe(t, data, "spirv-val")
		stripped, err := strip(data)
		if invalid != nil && errors.Is(err, spirv.ErrUnsafe) {
			t.Skip(err, invalid)
		}
		renumbered, err2 := spirv.Renumber(data)
		if err != nil || err2 != nil {
			t.Fatal(err, err2)
		}
		if invalid == nil {
			for name, result := range map[string][]byte{"stripped": stripped, "renumbered": renumbered} {
				if _, err := pipe(t, result, "spirv-val"); err != nil {
					t.Errorf("%s: %v", name, err)
				}
			}
		}
		checkStripped(t, data, stripped)

		compact := func(data []byte) ([]byte, error) {
			return pipe(t, data, "spirv-opt", "--skip-validation", "--compact-ids", "-o", "-")
		}
		want, err := compact(data)
		if err != nil {
			t.Skip(err)
		}
		got, err := compact(renumbered)
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(parse(t, want), parse(t, got)); !bytes.Equal(got, want) {
			t.Errorf("after --compact-ids:\n%s", diff)
		}
	})
}

var (
	debugLine       = regexp.MustCompile(`^(%\d+ = )?Op(Source\w*|Name|MemberName|Line|NoLine|ModuleProcessed|ExtInstImport ".*DebugInfo.*"|ExtInst\w* %\d+ %\d+ Debug(?:[^PB]|B[^r])\w*)( |$)`)
	declarationLine = regexp.MustCompile(`^(%\d+ = Op(String|Type\w+|Constant\w*|Undef)( |$)|OpExtension "SPV_KHR_(non_semantic_info|relaxed_extended_instruction)")`)
)

// checkStripped checks that all debug instructions are gone, and only declarations with them.
func checkStripped(t *testing.T, data, stripped []byte) {
	t.Helper()
	kept := strings.Split(disassemble(t, stripped), "\n")
	for line := range strings.SplitSeq(disassemble(t, data), "\n") {
		debug := debugLine.MatchString(line)
		if line == kept[0] {
			if kept = kept[1:]; debug {
				t.Fatalf("kept %.100s", line)
			}
		} else if !debug && !declarationLine.MatchString(line) {
			t.Fatalf("lost %.100s", line)
		}
	}
}

func TestStrip(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		module, keepNames string
		kept, gone        []string
	}{
		{"shader-debug-info", "^$", []string{"%25 = OpConstant", "%10 = OpConstant"}, []string{"OpName", "OpString", "OpExt", "%23", "%24", "%8 ="}},
		{"shader-debug-info", "^ma", []string{`OpName %1 "main"`}, []string{"OpString"}},
		{"opencl-debug-info", "^$", []string{"%9 = OpConstant"}, []string{"OpString", "OpExt", "%23"}},
		{"debug-printf", "^$", []string{`"x = %u"`, "DebugPrintf %22", "SPV_KHR_non_semantic_info"}, []string{"a.comp", "OpLine"}},
		{"unknown-non-semantic-set", "^$", []string{`"note"`, "OpExtInst %2 %20 7"}, nil},
		{"names-inside-function", "^$", []string{"OpDecorate"}, []string{"OpName"}},
	} {
		stripped, err := spirv.Strip(awkwardModule(t, test.module), regexp.MustCompile(test.keepNames).MatchString)
		if err != nil {
			t.Fatal(err)
		}
		text := disassemble(t, stripped)
		for _, part := range slices.Concat(test.kept, test.gone) {
			if got := strings.Contains(text, part); got != slices.Contains(test.kept, part) {
				t.Errorf("%s: has %q is %v in\n%s", test.module, part, got, text)
			}
		}
	}
}

func TestRewritesRefuseWhatTheyCannotRead(t *testing.T) {
	t.Parallel()
	for _, rewrite := range []func([]byte) ([]byte, error){strip, spirv.Renumber} {
		for _, m := range slices.Concat(awkward.Newer(), awkward.Malformed()) {
			if out, err := rewrite(m.Data); out != nil || !errors.Is(err, spirv.ErrUnsafe) {
				t.Errorf("%s: got %v", m.Name, err)
			}
		}
		for _, m := range awkward.Irregular() {
			if _, err := rewrite(m.Data); err != nil {
				t.Errorf("%s: %v", m.Name, err)
			}
		}
		if _, err := rewrite([]byte("text")); !errors.Is(err, spirv.ErrNotSPIRV) || errors.Is(err, spirv.ErrUnsafe) {
			t.Errorf("text: got %v", err)
		}
	}
}

func FuzzRewrite(f *testing.F) {
	addSeeds(f)
	results := regexp.MustCompile(`(?m)^%\d+`)
	f.Fuzz(func(t *testing.T, data []byte) {
		original := slices.Clone(data)
		for name, rewrite := range map[string]func([]byte) ([]byte, error){"Strip": strip, "Renumber": spirv.Renumber} {
			once, err := rewrite(data)
			if !bytes.Equal(data, original) {
				t.Fatalf("%s changed its input", name)
			}
			if errors.Is(err, spirv.ErrUnsafe) || errors.Is(err, spirv.ErrNotSPIRV) {
				continue
			}
			if twice, err := rewrite(once); err != nil || !bytes.Equal(once, twice) {
				t.Fatalf("%s changes its own output: %v", name, err)
			}
			if name == "Renumber" {
				for i, id := range results.FindAllString(disassemble(t, once), -1) {
					if id != fmt.Sprint("%", i+1) {
						t.Fatalf("result %d is %s", i+1, id)
					}
				}
			}
		}
	})
}
