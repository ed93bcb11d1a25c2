package offload

import "bytes"

// Kind is what a run of bytes holds, judged by how it starts. Containers' labels are not used,
// as they are often wrong: LLVM 22 calls SPIR-V an object, and HIP files bitcode under a SPIR-V id.
type Kind string

// The kinds of image and container.
const (
	KindUnknown          Kind = "unknown"
	KindEmpty            Kind = "empty"
	KindSPIRV            Kind = "spirv"
	KindELF              Kind = "elf"
	KindBitcode          Kind = "bitcode"
	KindPTX              Kind = "ptx"
	KindFatbin           Kind = "cuda-fatbin"
	KindArchive          Kind = "archive"
	KindBundle           Kind = "bundle"
	KindTextBundle       Kind = "text-bundle"
	KindCompressedBundle Kind = "compressed-bundle"
	KindOffloadBinary    Kind = "offload-binary"
)

// sniffSize is enough for an ELF header, and for the comment that opens a PTX file.
const sniffSize = 512

// KindOf returns the kind of data. Only the first 512 bytes count.
func KindOf(data []byte) Kind {
	data = data[:min(len(data), sniffSize)]
	starts := func(magic string) bool { return bytes.HasPrefix(data, []byte(magic)) }
	switch {
	case len(data) == 0:
		return KindEmpty
	case starts("\x03\x02\x23\x07"), starts("\x07\x23\x02\x03"):
		return KindSPIRV
	case starts("\x7fELF"):
		return KindELF
	case starts("BC\xc0\xde"), starts("\xde\xc0\x17\x0b"):
		return KindBitcode
	case starts("\x50\xed\x55\xba"):
		return KindFatbin
	case starts("!<arch>\n"):
		return KindArchive
	case starts(bundleMagic):
		return KindBundle
	case starts(compressedMagic):
		return KindCompressedBundle
	case starts(binaryMagic):
		return KindOffloadBinary
	case textComment(data) != "":
		return KindTextBundle
	case isPTX(data):
		return KindPTX
	}
	return KindUnknown
}

// isPTX looks for the directive that must come first, as PTX is text and has no magic.
func isPTX(data []byte) bool {
	for line := range bytes.Lines(data) {
		if line = bytes.TrimSpace(line); len(line) > 0 && !bytes.HasPrefix(line, []byte("//")) {
			return bytes.HasPrefix(line, []byte(".version "))
		}
	}
	return false
}

// Extension returns the usual ending of a file of this kind, with its dot.
func (k Kind) Extension() string {
	switch k {
	case KindSPIRV:
		return ".spv"
	case KindELF:
		return ".elf"
	case KindBitcode:
		return ".bc"
	case KindPTX:
		return ".ptx"
	case KindFatbin:
		return ".fatbin"
	case KindArchive:
		return ".a"
	}
	return ".bin"
}
