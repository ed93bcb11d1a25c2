package offload

import (
	"debug/elf"
	"fmt"
	"strings"
)

const (
	machineCUDA    = 190
	machineIntelGT = 205
	machineAMDGPU  = 224

	osABIHSA    = 64
	osABIPAL    = 65
	osABIMesa3D = 66
)

// An ELFHeader describes an ELF image. A value that has no known name is given by number.
type ELFHeader struct {
	Class   int    // 32 or 64
	Type    string // "REL", "EXEC", "DYN"
	Machine string // "AMDGPU", "CUDA", "INTELGT", "X86_64"
	OSABI   string // "AMDGPU_HSA", "CUDA", "NONE"
	// Processor is "gfx90a:sramecc-:xnack+", "sm_90a" or, if unknown, such as "0x7e".
	// It is empty if the header names none.
	Processor string
	// CodeObjectVersion is AMD's code object version (2 to 6 so far) or CUDA's ABI version (7 or 8).
	// It is zero for other files.
	CodeObjectVersion int
	// Flags is e_flags, from which Processor comes.
	Flags uint32
}

// String returns a line such as "AMDGPU gfx90a, code object v6, ELF64 DYN, OS ABI AMDGPU_HSA".
func (h ELFHeader) String() string {
	text := strings.TrimSpace(h.Machine + " " + h.Processor)
	if h.CodeObjectVersion != 0 {
		text += fmt.Sprintf(", code object v%d", h.CodeObjectVersion)
	}
	return fmt.Sprintf("%s, ELF%d %s, OS ABI %s", text, h.Class, h.Type, h.OSABI)
}

func (f *elfFile) isDevice() bool {
	return f.Machine == machineIntelGT || !f.mayHoldImages()
}

func (f *elfFile) mayHoldImages() bool {
	return f.Machine != machineAMDGPU && f.Machine != machineCUDA
}

func (f *elfFile) describe() *ELFHeader {
	osABI, abiVersion := f.Ident[elf.EI_OSABI], int(f.Ident[elf.EI_ABIVERSION])
	h := &ELFHeader{
		Class:   32 * int(f.class),
		Type:    shortName(elf.Type(f.Type), "ET_"),
		Machine: shortName(elf.Machine(f.Machine), "EM_"),
		OSABI:   shortName(elf.OSABI(osABI), "ELFOSABI_"),
		Flags:   f.Flags,
	}
	switch f.Machine {
	case machineIntelGT:
		h.Machine = "INTELGT"
	case machineCUDA:
		// The layout follows the ABI version: tools disagree on the OS ABI of the newer one.
		h.Processor, h.CodeObjectVersion = cudaProcessor(f.Flags, abiVersion), abiVersion
		if osABI == 51 || osABI == 41 || osABI == 0x41 {
			h.OSABI = "CUDA"
		}
	case machineAMDGPU:
		if name := amdSystem(osABI); name != "" {
			h.OSABI = "AMDGPU_" + strings.ToUpper(strings.TrimPrefix(name, "amd"))
		}
		if osABI == osABIHSA {
			h.CodeObjectVersion = abiVersion + 2
		}
		h.Processor = amdProcessor(f.Flags, h.CodeObjectVersion)
	}
	return h
}

// shortName returns debug/elf's name for a value, without the prefix. Where that package would
// write an unknown value as a known one plus a difference, it returns the number.
func shortName[T interface {
	~uint8 | ~uint16
	fmt.Stringer
}](value T, prefix string) string {
	if strings.Contains(value.String(), "+") {
		return fmt.Sprint(uint16(value))
	}
	return strings.TrimPrefix(value.String(), prefix)
}

// triple returns the target that the header implies, if any.
func (f *elfFile) triple() string {
	switch {
	case f.Machine == machineAMDGPU && f.class == elf.ELFCLASS64:
		return strings.TrimSuffix("amdgcn-amd-"+amdSystem(f.Ident[elf.EI_OSABI]), "-")
	case f.Machine == machineCUDA && f.class == elf.ELFCLASS64:
		return "nvptx64-nvidia-cuda"
	case f.Machine == machineCUDA:
		return "nvptx-nvidia-cuda"
	}
	return ""
}

func cudaProcessor(flags uint32, abiVersion int) string {
	number, accelerated := flags&0xff, flags&0x800 != 0
	if abiVersion >= 8 {
		number, accelerated = flags>>8&0xff, flags&0x8 != 0
	}
	switch {
	case number == 0:
		return ""
	case accelerated:
		return fmt.Sprintf("sm_%da", number)
	}
	return fmt.Sprintf("sm_%d", number)
}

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
	0x51: "9-generic", 0x52: "10-1-generic", 0x53: "10-3-generic", 0x54: "11-generic", 0x55: "1152",
	0x58: "1153", 0x59: "12-generic", 0x5a: "1251", 0x5f: "9-4-generic",
}
