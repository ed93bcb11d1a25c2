package textform_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/markv/markv/cmd/markv/internal/textform"
	"github.com/markv/markv/internal/testkit"
)

func Example() {
	for array := range textform.Arrays([]byte("const uint32_t sky[] = { 0x07230203, 0x00010000, 0, 1, 0 };")) {
		fmt.Println(array.Name, len(array.Data))
	}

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

// arrays gives the arrays of a text, without their lines.
func arrays(text []byte) []textform.Array {
	all := slices.Collect(textform.Arrays(text))
	for i := range all {
		all[i].Line = 0
	}
	return all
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
				if got := arrays(saved); !cmp.Equal(got, []textform.Array{array}) {
					t.Errorf("%s: got %d arrays", form, len(got))
				}
			}
			if got := arrays(bytes.Repeat(text, 2)); !cmp.Equal(got, []textform.Array{array, array}) {
				t.Errorf("twice: got %d arrays", len(got))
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

	// Names.
	"a = bytes([BYTES])\nb = [WORDS]\nc: list[int] = (WORDS)\nself.d = np.array([WORDS], dtype=np.uint32)":                                                   "a b c d",
	"import os\nclass S:\n  a = [WORDS]\n  def b(self) -> bytes:\n    return bytes([BYTES])\nif x:\n  c = [WORDS]":                                           "a b c",
	"all = {'a': [WORDS], \"b.spv\":\n bytes([BYTES])}\nall['c'] = [WORDS]":                                                                                  "a b.spv c",
	"class S { static final int[] a = {WORDS}; int b[] = new int[] {WORDS}; static int[] c() { return new int[] {WORDS}; } }":                                "a b c",
	"class S { int N { get; } byte[] A { get; private set; } = {BYTES}; uint[] B { get; } = [WORDS]; }":                                                      "A B",
	"class S : T { public static ReadOnlySpan<byte> A => new byte[] {BYTES}; readonly UInt32[] B = [WORDS]; }":                                               "A B",
	"#[rustfmt::skip] pub static A: &'static [u32] = &[WORDS]; fn b<'a>() -> Vec<u32> { vec![WORDS] }\nlet mut c: Small<u32, 5> = vec![WORDS];":              "A b c",
	"package p\nvar a [5]uint32 = [...]uint32{WORDS}\nvar m = map[string][]byte{\"b\": {BYTES}}\nfunc f() { c := []byte{BYTES} }":                            "a b c",
	"export const a = wrap(Buffer.from([BYTES])), b = Uint32Array.of(WORDS)\nm = {c: new Uint8Array([BYTES])}\nclass S { #d = new Uint32Array([WORDS]) }":    "a b c d",
	"Shader s[] = {{\"a\", 5, {WORDS}}, {.size = 20, .b = {BYTES}}}; Shader c = {20, {BYTES}};":                                                              "a b c",
	"const uint32_t Shaders::a[] = {WORDS}; SHADER(b) = {WORDS}; static const std::vector<uint32_t> c({WORDS});":                                             "a b c",
	"#define a {WORDS}\n#define b \\\n WORDS\n#  define c { \\\n BYTES }\nconst uint32_t\nd[] =\n{WORDS};":                                                   "a b c d",
	"uint32_t a[2][3] = {{0x07230203, 0x10000, 0}, {-1, 0}}; int[][] b = {{WORDS}, {WORDS}};":                                                                "a b b",
	"#define N 5\nconst uint8_t a[] ALIGNED(4) = {BYTES};\nAPI\nWord b[] = {WORDS};\nclass S {\npublic:\n static constexpr std::array<Word, 5> c{WORDS}; };": "a b c",
	"'use strict'\nconst a = [WORDS]\nmodule.exports.b = [WORDS]\nconst c: Uint32Array = Uint32Array.from([WORDS])":                                          "a b c",
	"a = array.array('I', [WORDS])\nb = b'\\3\\2#\\7REST'\n\"\"\"Doc.\"\"\"\nall = [('sky', [WORDS])]\nadd('fog', [WORDS])":                                  "a b sky fog",

	// Elements.
	"a = [119734787u32, 0x1_0000_u32, 0o0, 4294967295 as u32, 0b0]":                                                                         "a",
	"a = {0x0723'0203UL, UINT32_C(0200000), uint32_t(0), ~0u, static_cast<std::uint32_t>(0)}":                                               "a",
	"a = {(int)0x07230203L, +65536, (unsigned int)(0), unchecked((int)0xFFFFFFFF), 0n}":                                                     "a",
	"a = {std::byte{3}, std::byte{2}, '#', '\\a', (byte) 0, b'\\0', '\\u0001', 0,0,0,0,0, (byte)-1, '\\377', '\\xff', 0xffffffff, 0,0,0,0}": "a",
	"short a[] = {0x0203, 0x0723, 0, 1, 0, 0, -1, 65535, 0, 0}; long[] b = {WORDS}; int[] c = {BYTES};":                                     "a b c",
	"a = {0x07230203,\n#line 4\n0x10000,\n#if 0\n#ifdef B\n#endif\n7,\n#else\n0,\n#endif\n-1, # if it's set\n0}":                            "a",

	// Strings.
	`char a[] = "\x3\x002#\a" "\0\0\1\0\0\0\0\0\377\xff\xFF\xff\0\0\0\0";`:      "a",
	`String a = "\3\2#\7\0\0\u0001\0" + "\0\0\0\0\u00ffÿ\377\377\0\0\0\0";`:     "a",
	"a = (b'\\x03\\x02#\\x07'\n  b'''REST''')\nb = `\\x03\\x02\\\n#\\u{7}REST`": "a b",
	"const A: &'static [u8] = b\"\\x03\\x02\\\n    #\\x07REST\";":               "A",
	`const char16_t a[] = u"\x0203\x0723\0\1\0\0\xffff\xffff\0\0";`:             "a",

	// What must not hide an array.
	"x = 'a/*.comp'; a = [WORDS]; y = /[/*'`]/; b = [WORDS]; z = `\n/*\\``; c = [WORDS] /* it's */":                            "a b c",
	"# it's /* so\n'''\n\"/*\n'''\na = [WORDS] # */":                                                                           "a",
	"s = R\"x(\n)\" /*)x\"; a = {WORDS}; s = r#\"\" /*\"#; b = [WORDS]; s = @\"\\\"; c = {WORDS}; q = '\"'; d = {WORDS}; /**/": "a b c d",
	"package p\nvar s = `\\`\nvar a = []byte{BYTES}\nvar t = ``":                                                               "a",
	"rm a/*\n```c\nint a[] = {WORDS};\n```":                                                                                    "a",
}

func expand(text string) []byte {
	return []byte(strings.NewReplacer("WORDS", headerWords, "BYTES", headerBytes, "REST", `\0\0\x01\0\0\0\0\0\xff\xff\xff\xff\0\0\0\0`).Replace(text))
}

func TestNames(t *testing.T) {
	t.Parallel()
	for text, names := range declarations {
		var want []textform.Array
		for name := range strings.SplitSeq(names, " ") {
			want = append(want, textform.Array{Name: name, Data: []byte(header)})
		}
		saved := savedAs(expand(text))
		for _, form := range []string{"written", "CRLF", "CR", "BOM", "UTF-16LE"} {
			if got := arrays(saved[form]); !cmp.Equal(got, want) {
				t.Errorf("%s: %s\ngot %v", form, text, got)
				break
			}
		}
	}
}

func TestAnyBytes(t *testing.T) {
	t.Parallel()
	data := []byte("\x1f\x8b\x00a\x01F\xc2\x80é\u0723\"'\\\n/* \xff\x00\x00\x00")
	for text, want := range map[string][]byte{
		fmt.Sprintf("package p\nvar a = %#v", data):                                                         data,
		fmt.Sprintf("package p\nvar a = []byte(%q)", data):                                                  data,
		"uint64_t a[] = {1, 2, -1};":                                                                        []byte("\x01\x00\x00\x00\x00\x00\x00\x00\x02\x00\x00\x00\x00\x00\x00\x00\xff\xff\xff\xff\xff\xff\xff\xff"),
		"let a: [u32; 5] = [010, 0, 0, 0, 0];":                                                              append([]byte{10}, make([]byte, 19)...),
		"a = [0x0001000007230203n, 0xffffffff00000000n, 0n]":                                                []byte(header + "\x00\x00\x00\x00"),
		fmt.Sprintf("map<uint32_t, vector<char>> a = {{1, %s}};", fmt.Sprintf("%#v", data)[len("[]byte"):]): data,
		"a = [1, WORDS]": []byte("\x01\x00\x00\x00" + header),
	} {
		if got := arrays(expand(text)); !cmp.Equal(got, []textform.Array{{Name: "a", Data: want}}) {
			t.Errorf("%s: got %v", text, got)
		}
	}
}

func TestNoArrays(t *testing.T) {
	t.Parallel()
	for _, text := range []string{"", source, "\x00WORDS", "{0x07230203, 0x03022307}", "// WORDS", "# WORDS", "/*\nWORDS */"} {
		if got := arrays(expand(text)); got != nil {
			t.Errorf("%q: got %v", text, got)
		}
	}
}

func TestFaults(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"a[] = {\nWORDS,\n":            "2: the file ends inside the list",
		"WORDS\n5":                     `1: unexpected "5" on line 2`,
		"{WORDS, SIZE, 4}":             `1: unexpected "SIZE" on line 1`,
		"{WORDS,\r#if A\r1\r#endif\r}": `1: unexpected "#if A" on line 2`,
		"{BYTES 256}":                  `1: 256 on line 1 does not fit 8 bits`,
		"WORDS, 0x":                    `1: unexpected "0x" on line 1`,
		"{WORDS, 1.5}":                 `1: unexpected "1.5" on line 1`,
		`a = "\3\2#\7REST`:             "1: the string is not closed",
	} {
		got := slices.Collect(textform.Arrays(expand(text)))
		if len(got) != 1 || string(got[0].Data) != header || fmt.Sprint(got[0].Line, ": ", got[0].Fault) != want {
			t.Errorf("%q: got %v, want %s", text, got, want)
		}
	}
}

// BenchmarkRepeats compares a plain list with the texts that might make the lexer search again and again.
func BenchmarkRepeats(b *testing.B) {
	for _, unit := range []string{"0x03, ", "(", "a(", "a ", "/* ", "#if 0\n", "#[a", "#define ", `R"a(`, "r#", `\'`, "=/[", `"a"`, "1'", "1,;", "-"} {
		text := bytes.Repeat([]byte(unit), 1<<20/len(unit))
		b.Run(unit, func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				arrays(text)
			}
		})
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
		"BC\xC0\xDE\x35":   "LLVM bitcode",
		"float4 main(float4 p : POSITION) : SV_Position { return p; }":          "HLSL",
		"kernel void add(global int *a) {}":                                     "OpenCL C",
		"// #version 450\n// void main() {}\nchar a[] = {" + headerBytes + "};": "",
		"/*\n#version 450\n*/ char a[] = {" + headerBytes + "};":                "",
		source + "const int a[] = int[](" + headerWords + ");":                  "GLSL",
		"Open the door\n": "",
		"\x00\x01\x02":    "",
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

func FuzzArrays(f *testing.F) {
	for text := range declarations {
		f.Add(expand(text))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		textform.Identify(text)
		for array := range textform.Arrays(text) {
			again := arrays(fmt.Appendf(nil, "%#v", array.Data))
			if len(again) != 1 || !bytes.Equal(again[0].Data, array.Data) {
				t.Fatalf("%q comes back as %v", array.Data, again)
			}
		}
	})
}
