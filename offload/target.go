package offload

import (
	"slices"
	"strings"
)

// Matches reports whether the image is for the named target, in any letter case. A name is
//   - a processor: "sm_90a", or "gfx90a" with whatever features;
//   - a processor with features, "gfx90a:xnack+", which leaves out images built for the opposite;
//   - a triple or its first parts: "amdgcn-amd-amdhsa", "spirv64". An architecture with
//     no version stands for all its versions, and "amdgcn" and "amdgpu" are one;
//   - or a whole bundle id.
func (im Image) Matches(name string) bool {
	name = strings.ToLower(name)
	processors := []string{strings.ToLower(im.Processor)}
	if im.ELF != nil {
		processors = append(processors, im.ELF.Processor)
	}
	return im.Slot != nil && name != "" && strings.EqualFold(im.Slot.ID, name) ||
		tripleMatches(strings.TrimRight(name, "-"), strings.ToLower(im.Triple), processors) ||
		processorMatches(name, processors)
}

// tripleMatches reports whether name is an image's triple, or its first parts.
func tripleMatches(name, triple string, processors []string) bool {
	wantedArch, wantedRest, _ := strings.Cut(name+"-", "-")
	arch, rest, _ := strings.Cut(triple+"-", "-")
	if name == "" || !strings.HasPrefix(rest, wantedRest) {
		return false
	}
	wantedFamily, wantedVersion := splitArch(wantedArch)
	family, version := splitArch(arch)
	if wantedFamily != family {
		return false
	}
	// Older compilers give as the processor what newer ones give as the version.
	return wantedVersion == "" || wantedVersion == version || processorMatches(processorOfTriple(name), processors)
}

// splitArch parts an architecture such as "amdgpu9.0a" or "spirv64v1.2" from its version.
func splitArch(arch string) (family, version string) {
	if arch == "amdgcn" { // LLVM's older name
		return "amdgpu", ""
	}
	for _, family := range []string{"amdgpu", "spirv32", "spirv64"} {
		if version, found := strings.CutPrefix(arch, family); found {
			return family, version
		}
	}
	return arch, ""
}

// processorMatches reports whether one of an image's labels names the processor, and none
// contradicts a feature or adds a CUDA letter to it.
func processorMatches(name string, labels []string) bool {
	wanted := strings.Split(name, ":")
	named := false
	var features []string
	for _, label := range labels {
		fields := strings.Split(label, ":")
		if strings.HasPrefix(name, "sm_") && (label == name+"a" || label == name+"f") {
			return false
		}
		named = named || label != "" && fields[0] == wanted[0]
		features = append(features, fields[1:]...)
	}
	for _, feature := range wanted[1:] {
		var opposite string
		if stem, on := strings.CutSuffix(feature, "+"); on {
			opposite = stem + "-"
		} else if stem, off := strings.CutSuffix(feature, "-"); off {
			opposite = stem + "+"
		}
		if opposite == "" || slices.Contains(features, opposite) {
			return false
		}
	}
	return named
}

// splitID takes a bundle id apart: kind-arch-vendor-os-environment-processor.
// A processor may have dashes of its own, as "gfx9-generic:xnack-" does.
func splitID(id string) (offloadKind, triple, processor string) {
	offloadKind, target, _ := strings.Cut(id, "-")
	fields := strings.SplitN(target, "-", 5)
	n := min(len(fields), 4)
	// Older compilers left out the empty environment.
	if n == 4 && (strings.HasPrefix(fields[3], "gfx") || strings.HasPrefix(fields[3], "sm_")) {
		n = 3
	}
	return offloadKind, strings.TrimRight(strings.Join(fields[:n], "-"), "-"), strings.Join(fields[n:], "-")
}
