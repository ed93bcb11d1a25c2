package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// importNames gives the OpExtInstImport string of each extinst.NAME.grammar.json, which the
// files do not record. VERSION and REVISION stand for the file's own.
var importNames = map[string]string{
	"arm.motion-engine.100":                    "Arm.MotionEngine.100",
	"debuginfo":                                "DebugInfo",
	"glsl.std.450":                             "GLSL.std.450",
	"nonsemantic.clspvreflection":              "NonSemantic.ClspvReflection.REVISION",
	"nonsemantic.debugbreak":                   "NonSemantic.DebugBreak",
	"nonsemantic.debugprintf":                  "NonSemantic.DebugPrintf",
	"nonsemantic.shader.debuginfo":             "NonSemantic.Shader.DebugInfo.VERSION",
	"nonsemantic.shader.debuginfo.100":         "NonSemantic.Shader.DebugInfo.100",
	"nonsemantic.vkspreflection":               "NonSemantic.VkspReflection.REVISION",
	"opencl.debuginfo.100":                     "OpenCL.DebugInfo.100",
	"opencl.std.100":                           "OpenCL.std",
	"spv-amd-gcn-shader":                       "SPV_AMD_gcn_shader",
	"spv-amd-shader-ballot":                    "SPV_AMD_shader_ballot",
	"spv-amd-shader-explicit-vertex-parameter": "SPV_AMD_shader_explicit_vertex_parameter",
	"spv-amd-shader-trinary-minmax":            "SPV_AMD_shader_trinary_minmax",
	"tosa.001000.1":                            "TOSA.001000.1",
}

// set is one grammar file.
type set struct {
	Major        int `json:"major_version"`
	Minor        int `json:"minor_version"`
	Version      int
	Revision     int
	Instructions []instruction
	Kinds        []kind `json:"operand_kinds"`

	importName string
}

type instruction struct {
	Opname, Class string
	Opcode        uint32
	Operands      []operand
}

type operand struct{ Kind, Name, Quantifier string }

type kind struct {
	Kind, Category string
	Enumerants     []enumerant
	Bases          []string
}

type enumerant struct {
	Enumerant  string
	Value      value
	Parameters []operand
}

// value is a JSON number, or a string that holds one in any base.
type value uint32

func (v *value) UnmarshalJSON(text []byte) error {
	n, err := strconv.ParseUint(strings.Trim(string(text), `"`), 0, 32)
	*v = value(n)
	return err
}

func readSet(path string) (*set, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	s := new(set)
	if err := json.Unmarshal(text, s); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	slices.SortStableFunc(s.Instructions, func(a, b instruction) int { return cmp.Compare(a.Opcode, b.Opcode) })
	for _, k := range s.Kinds {
		slices.SortStableFunc(k.Enumerants, func(a, b enumerant) int { return cmp.Compare(a.Value, b.Value) })
	}
	return s, nil
}

func readExtended(dir string) ([]*set, error) {
	paths, err := filepath.Glob(filepath.Join(dir, "extinst.*.grammar.json"))
	if err != nil {
		return nil, err
	}
	var sets []*set
	for _, path := range paths {
		name, ok := importNames[strings.TrimSuffix(strings.TrimPrefix(filepath.Base(path), "extinst."), ".grammar.json")]
		if !ok {
			return nil, fmt.Errorf("%s is a new set: add it to importNames", path)
		}
		s, err := readSet(path)
		if err != nil {
			return nil, err
		}
		s.importName = strings.NewReplacer("VERSION", strconv.Itoa(s.Version), "REVISION", strconv.Itoa(s.Revision)).Replace(name)
		sets = append(sets, s)
	}
	slices.SortFunc(sets, func(a, b *set) int { return cmp.Compare(a.importName, b.importName) })
	return sets, nil
}
