package textform_test

import (
	"bytes"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/markv/markv/cmd/markv/internal/textform"
	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/spirv"
)

func Example() {
	arrays, err := textform.Parse([]byte("const uint32_t sky[] = { 0x07230203, 0x00010000, 0, 1, 0 };"))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(arrays[0].Name, len(arrays[0].Data))

	format, _ := textform.Identify([]byte("; SPIR-V\nOpCapability Shader\n"))
	fmt.Printf("it is %s; %s\n", format.Name, format.Advice)
	// Output:
	// sky 20
	// it is SPIR-V assembly text; assemble it with spirv-as
}

const (
	source = "#version 450\nlayout(location = 0) out vec4 color;\nvoid main() { color = vec4(0.75, -1, 0, 1); }\n"

	header      = "\x03\x02\x23\x07\x00\x00\x01\x00\x00\x00\x00\x00\xff\xff\xff\xff\x00\x00\x00\x00"
	headerWords = "0x07230203, 0x00010000, 0, 0xffffffff, 0"
	headerBytes = "0x3,0x2,0x23,0x7,0,0,1,0,0,0,0,0,255,0xff,-1,0377,0,0,0,0,"
)

// output runs a command that writes the file "out", in a folder that has a.frag.
func output(t *testing.T, dir, command string) []byte {
	t.Helper()
	args := strings.Fields(command)
	run := exec.Command(testkit.Tool(t, args[0]), args[1:]...)
	run.Dir = dir
	if messages, err := run.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", command, err, messages)
	}
	out := filepath.Join(dir, "out")
	data, err := os.ReadFile(out)
	if err := errors.Join(err, os.Rename(out, filepath.Join(dir, "a.spv"))); err != nil {
		t.Fatal(err)
	}
	return data
}

func shaderFolder(t *testing.T) string {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "a.frag"), []byte(source), 0o666); err != nil {
		t.Fatal(err)
	}
	return dir
}

func savedAs(text []byte) map[string][]byte {
	hex := regexp.MustCompile(`0x[0-9a-f]+`)
	crlf := bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(crlf)
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().Bytes(text)
	return map[string][]byte{
		"written":    text,
		"CRLF":       crlf,
		"CR":         bytes.ReplaceAll(text, []byte("\n"), []byte("\r")),
		"BOM":        append([]byte("\xEF\xBB\xBF"), text...),
		"UTF-16LE":   little,
		"UTF-16BE":   big,
		"upper case": hex.ReplaceAllFunc(text, bytes.ToUpper),
		"suffixes":   hex.ReplaceAll(text, []byte("${0}u")),
		"comments":   hex.ReplaceAll(text, []byte("/* 1, \xA9 */ $0 // 0x07230203, }\n")),
	}
}

func TestRealTools(t *testing.T) {
	t.Parallel()
	const glslang, glslc = "glslang -V a.frag -o out", "glslc a.frag -o out"
	for _, test := range []struct{ binary, text, name string }{
		{glslang, glslang + " -x", ""},
		{glslang, glslang + " --vn sky_frag", "sky_frag"},
		{glslc, glslc + " -mfmt=num", ""},
		{glslc, glslc + " -mfmt=c", ""},
		{glslang, "xxd -i a.spv out", "a_spv"},
		{glslang, "xxd -i -u -C -c 5 a.spv out", "A_SPV"},
	} {
		t.Run(test.text, func(t *testing.T) {
			dir := shaderFolder(t)
			array := textform.Array{Name: test.name, Data: output(t, dir, test.binary)}
			text := output(t, dir, test.text)
			for form, saved := range savedAs(text) {
				if got, err := textform.Parse(saved); err != nil || !cmp.Equal(got, []textform.Array{array}) {
					t.Errorf("%s: got %d arrays, %v", form, len(got), err)
				}
			}
			if got, err := textform.Parse(bytes.Repeat(text, 2)); err != nil || !cmp.Equal(got, []textform.Array{array, array}) {
				t.Errorf("twice: got %d arrays, %v", len(got), err)
			}
		})
	}
}

var declarations = map[string]string{
	"WORDS": "",
	"BYTES": "",
	"size_t a_len = 20; const char a[20] = {BYTES}; int b[] = {1, 2, 3, 4, 5, 6};\nuint32_t c[N] = {WORDS,};":    "a c",
	"#if 0\n%1 = OpString \"x\n#endif\nnamespace n {\n[[maybe_unused]] alignas(4) const uint8_t a[] = {BYTES};}": "a",
	"static const uint32_t __attribute__((aligned(4))) a[] ROM = {WORDS}, b[] = {WORDS};":                        "a b",
	"constexpr std::array<uint32_t, 5> a{{WORDS}}; std::vector<uint32_t> b = {WORDS};":                           "a b",
	"pub const A: [u32; 5] = [WORDS];\nconst B: &[u8] = &[BYTES];":                                               "A B",
	"var a = []byte{BYTES}\nvar b = []uint32{WORDS}":                                                             "a b",
	"const char *url = \"http://a/*\"; uint32_t magic = 0x07230203; uint32_t a[] = {WORDS};":                     "a",
}

func expand(text string) []byte {
	return []byte(strings.NewReplacer("WORDS", headerWords, "BYTES", headerBytes).Replace(text))
}

func TestNames(t *testing.T) {
	t.Parallel()
	for text, names := range declarations {
		var want []textform.Array
		for name := range strings.SplitSeq(names, " ") {
			want = append(want, textform.Array{Name: name, Data: []byte(header)})
		}
		got, err := textform.Parse(expand(text))
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", text, err, diff)
		}
	}
}

func TestErrors(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"":                             "no SPIR-V array found",
		source:                         "no SPIR-V array found",
		"\x00WORDS":                    "no SPIR-V array found",
		"{0x07230203, 0x03022307}":     "no SPIR-V array found",
		"a[] = {\nWORDS,\n":            "line 3: the file ends inside a SPIR-V array",
		"WORDS\n5":                     `line 2: unexpected "5" in a SPIR-V array`,
		"{WORDS, SIZE, 4}":             `line 1: unexpected "SIZE" in a SPIR-V array`,
		"{WORDS,\n#if A\n1\n#endif\n}": `line 2: unexpected "#if A" in a SPIR-V array`,
		"{BYTES 256}":                  `line 1: "256" in a SPIR-V array is not a whole number that fits 8 bits`,
		"WORDS, 0x":                    `line 1: "0x" in a SPIR-V array is not a whole number that fits 32 bits`,
	} {
		if _, err := textform.Parse(expand(text)); err == nil || err.Error() != want {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func checkIdentified(t *testing.T, data []byte, want string) {
	t.Helper()
	got, ok := textform.Identify(data)
	if ok != (want != "") || !strings.Contains(got.Name, want) || ok && got.Advice == "" {
		t.Errorf("%.40q is %v, want %s", data, got, want)
	}
}

func TestIdentify(t *testing.T) {
	t.Parallel()
	for data, want := range map[string]string{
		"":                 "empty",
		"\xEF\xBB\xBF\r\n": "empty",
		"DXBC\x01\x00":     "DXBC",
		"LOMS\x00\x00\x01": "SMOL-V",
		"BC\xC0\xDE\x35":   "LLVM bitcode",
		"float4 main(float4 p : POSITION) : SV_Position { return p; }": "HLSL",
		"kernel void add(global int *a) {}":                            "OpenCL C",
		"Open the door\n":                                              "",
		"\x00\x01\x02":                                                 "",
	} {
		checkIdentified(t, []byte(data), want)
	}
	for _, saved := range savedAs([]byte("// A sky.\n" + source)) {
		checkIdentified(t, saved, "GLSL")
	}
}

func TestIdentifyRealAssembly(t *testing.T) {
	t.Parallel()
	dir := shaderFolder(t)
	for _, command := range []string{"spirv-dis a.spv -o out", "spirv-dis --no-header a.spv -o out"} {
		output(t, dir, "glslang -V -g a.frag -o out")
		for _, saved := range savedAs(output(t, dir, command)) {
			checkIdentified(t, saved, "assembly")
		}
	}
}

func FuzzParse(f *testing.F) {
	for text := range declarations {
		f.Add(expand(text))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		textform.Identify(text)
		arrays, err := textform.Parse(text)
		if (err == nil) != (len(arrays) > 0) {
			t.Fatalf("%d arrays and %v", len(arrays), err)
		}
		for _, array := range arrays {
			if _, err := spirv.Summarize(array.Data); err != nil {
				t.Fatal(err)
			}
			again, err := textform.Parse(fmt.Appendf(nil, "%#v", array.Data))
			if err != nil || !bytes.Equal(again[0].Data, array.Data) {
				t.Fatalf("the bytes do not come back: %v", err)
			}
		}
	})
}
