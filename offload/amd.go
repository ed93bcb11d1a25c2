// The system and the processor of an AMD code object, from its ELF header or its triple.

package offload

import (
	"fmt"
	"slices"
	"strings"
)

func amdSystem(osABI byte) string {
	switch osABI {
	case osABIHSA:
		return "amdhsa"
	case osABIPAL:
		return "amdpal"
	case osABIMesa3D:
		return "mesa3d"
	}
	return ""
}

// amdProcessor returns a target id as clang spells it, with the features in alphabetical order.
func amdProcessor(flags uint32, codeObjectVersion int) string {
	number := flags & 0xff
	// Version 2 may keep the processor in a note, and use the two low bits for features.
	if number == 0 || codeObjectVersion == 2 && number < 4 {
		return ""
	}
	if name := r600Processor(flags); name != "" {
		return name
	}
	name := fmt.Sprintf("%#02x", number)
	if int(number) < len(amdProcessors) && amdProcessors[number] != "" {
		name = "gfx" + amdProcessors[number]
	}
	const off, on = 2, 3 // below these, unsupported and "any"
	xnack, sramecc := flags>>8&3, flags>>10&3
	if codeObjectVersion < 4 {
		xnack, sramecc = flags>>8&1*on, flags>>9&1*on
	}
	return name + [4]string{off: ":sramecc-", on: ":sramecc+"}[sramecc] + [4]string{off: ":xnack-", on: ":xnack+"}[xnack]
}

// amdProcessors has the names of LLVM's EF_AMDGPU_MACH values, without "gfx".
var amdProcessors = [...]string{
	0x20: "600", 0x21: "601", 0x22: "700", 0x23: "701", 0x24: "702", 0x25: "703", 0x26: "704",
	0x28: "801", 0x29: "802", 0x2a: "803", 0x2b: "810", 0x2c: "900", 0x2d: "902", 0x2e: "904", 0x2f: "906",
	0x30: "908", 0x31: "909", 0x32: "90c", 0x33: "1010", 0x34: "1011", 0x35: "1012", 0x36: "1030", 0x37: "1031",
	0x38: "1032", 0x39: "1033", 0x3a: "602", 0x3b: "705", 0x3c: "805", 0x3d: "1035", 0x3e: "1034", 0x3f: "90a",
	0x40: "940", 0x41: "1100", 0x42: "1013", 0x43: "1150", 0x44: "1103", 0x45: "1036", 0x46: "1101", 0x47: "1102",
	0x48: "1200", 0x49: "1250", 0x4a: "1151", 0x4b: "941", 0x4c: "942", 0x4e: "1201", 0x4f: "950",
	0x50: "1310", 0x51: "9-generic", 0x52: "10-1-generic", 0x53: "10-3-generic", 0x54: "11-generic", 0x55: "1152", 0x57: "1154",
	0x58: "1153", 0x59: "12-generic", 0x5a: "1251", 0x5b: "12-5-generic", 0x5c: "1172", 0x5d: "1170", 0x5e: "1171", 0x5f: "9-4-generic",
	0x62: "11-7-generic", 0x63: "13-generic",
}

// r600Processors has the EF_AMDGPU_MACH values of the architecture before amdgcn.
var r600Processors = [...]string{
	0x01: "r600", "r630", "rs880", "rv670", "rv710", "rv730", "rv770", "cedar",
	0x09: "cypress", "juniper", "redwood", "sumo", "barts", "caicos", "cayman", "turks",
}

func r600Processor(flags uint32) string {
	if number := int(flags & 0xff); number < len(r600Processors) {
		return r600Processors[number]
	}
	return ""
}

// processorOfTriple returns the processor that a triple such as "amdgpu9.0a-amd-amdhsa" implies, if any.
// Two characters after the dot name one processor. With fewer, the version names a generic one.
func processorOfTriple(triple string) string {
	arch, _, _ := strings.Cut(triple, "-")
	version, isAMD := strings.CutPrefix(arch, "amdgpu")
	if !isAMD {
		return ""
	}
	switch version { // LLVM's second names for two families
	case "9.5":
		version = "9.4"
	case "10":
		version = "10.1"
	}
	major, minor, _ := strings.Cut(version, ".")
	if len(minor) == 2 {
		return "gfx" + major + minor
	}
	generic := strings.ReplaceAll(version, ".", "-") + "-generic"
	if !slices.Contains(amdProcessors[:], generic) {
		return ""
	}
	return "gfx" + generic
}
