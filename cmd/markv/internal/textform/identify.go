package textform

import (
	"bytes"
	"regexp"
)

// Format is a kind of file that is not a SPIR-V module. Both fields are written for
// people, to fit "x is NAME; ADVICE", and their wording may change.
type Format struct {
	Name   string // such as "SPIR-V assembly text"
	Advice string // such as "assemble it with spirv-as"
}

const (
	fromHLSL = "compile its HLSL source with dxc -spirv"
	fromLLVM = "translate it with llvm-spirv"
)

var signatures = [...]struct {
	prefix string
	format Format
}{
	{"DXBC", Format{"Direct3D bytecode (DXBC or DXIL)", fromHLSL}},
	{"DXIL", Format{"Direct3D bytecode (DXIL)", fromHLSL}},
	{"BC\xC0\xDE", Format{"LLVM bitcode", fromLLVM}},
	{"\xDE\xC0\x17\x0B", Format{"LLVM bitcode", fromLLVM}},
	{"version https://git-lfs", Format{"a Git LFS pointer", "fetch the real file with git lfs pull"}},
}

var glsl = Format{"GLSL source", "compile it with glslang -V or glslc"}

// startsAsGLSL matches a #version with only comments before it.
const startsAsGLSL = `\A(\s|//.*\n|/\*([^*]|\*+[^*/])*\*+/)*#\s*version\s+\d`

// languages is in order of certainty: assembly, for one, may quote its source.
var languages = [...]struct {
	pattern string
	format  Format
}{
	{`\A0{7,8}: [[:xdigit:]]{2}`, Format{"a hex dump", "turn it back with xxd -r"}},
	{`(?m)\A\s*(; SPIR-V|Op[A-Z])|^\s*Op(Capability|MemoryModel)\s+[A-Z]`, Format{"SPIR-V assembly text", "assemble it with spirv-as"}},
	{`(?m)^\s*#\s*version\s+\d`, glsl},
	{`(?i):\s*(SV_\w+|register\s*\()|\[(numthreads|shader)\s*\(|\bcbuffer\s`, Format{"HLSL source", "compile it with dxc -spirv or glslang -V -D"}},
	{`\b(__)?kernel\s+(void\s|__attribute__)`, Format{"OpenCL C source", "compile it with clang --target=spirv64 -c"}},
	{`@(vertex|fragment|compute)\b`, Format{"WGSL source", "compile it with naga or tint"}},
	{`\bgl_[A-Z]|\blayout\s*\(|\bvoid\s+main\s*\(`, glsl},
}

// Identify recognises a file that is not SPIR-V, and cannot hold any. It looks for a language in the first 64 KiB.
func Identify(data []byte) (Format, bool) {
	for _, s := range signatures {
		if bytes.HasPrefix(data, []byte(s.prefix)) {
			return s.format, true
		}
	}
	text := decode(data[:min(len(data), 64<<10)])
	if len(data) == 0 || text != nil && len(bytes.TrimSpace(text)) == 0 {
		return Format{"empty", "check the step that wrote it"}, true
	}
	for _, l := range languages {
		if !regexp.MustCompile(l.pattern).Match(text) {
			continue
		}
		// A file of data often quotes the source that it was made from.
		if l.format == glsl && !regexp.MustCompile(startsAsGLSL).Match(text) {
			for range Arrays(data) {
				return Format{}, false
			}
		}
		return l.format, true
	}
	return Format{}, false
}
