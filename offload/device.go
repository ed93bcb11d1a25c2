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
	// Processor is "gfx90a:sramecc-:xnack+", "sm_90a", "sm_120f" or, if unknown, such as "0x7e".
	// It is empty if the header names none.
	Processor string
	// CodeObjectVersion is AMD's code object version (2 to 6 so far) or CUDA's ABI version (7 or 8).
	// It is zero for other files.
	CodeObjectVersion int
	// Flags is e_flags, from which Processor comes, but for the letter of some CUDA processors.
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
	case f.Machine == machineAMDGPU && r600Processor(f.Flags) != "":
		return "r600"
	case f.Machine == machineCUDA && f.class == elf.ELFCLASS64:
		return "nvptx64-nvidia-cuda"
	case f.Machine == machineCUDA:
		return "nvptx-nvidia-cuda"
	}
	return ""
}
