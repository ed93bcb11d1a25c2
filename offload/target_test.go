package offload

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/markv/markv/internal/testkit/assert"
)

// cubin returns what ptxas 13.2 wrote for a processor.
func cubin(processor string) []byte {
	return assert.Must(os.ReadFile(filepath.Join("testdata", processor+".cubin")))
}

func firstImage(data []byte) Image { return assert.Must(scanAll(data, ScanOptions{}))[0] }

func labelled(id string, content []byte) Image {
	return firstImage(assert.Must(Bundle{Entries: []BundleEntry{{id, content}}}.Encode(0)))
}

func TestCubinsKeepTheirLetter(t *testing.T) {
	t.Parallel()
	for _, processor := range []string{"sm_90", "sm_90a", "sm_100a", "sm_120f"} {
		im := firstImage(cubin(processor))
		assert.Equal(t, im.Processor, processor)
		assert.Equal(t, im.ELF.Processor, processor)
		for _, name := range []string{"sm_90", "sm_90a", "sm_100", "sm_100a", "sm_100f", "sm_120", "sm_120f"} {
			if im.Matches(name) != (name == processor) {
				t.Errorf("%s: Matches(%q) is %v", processor, name, im.Matches(name))
			}
		}
	}
	withoutOptions := bytes.ReplaceAll(cubin("sm_90a"), []byte("-arch"), []byte("     "))
	assert.Equal(t, firstImage(withoutOptions).Processor, "sm_90a")
	withoutSections := cubin("sm_90")[:100]
	assert.Equal(t, firstImage(withoutSections).Processor, "sm_90")

	// The letter counts, whether the container or the cubin has it.
	assert.Equal(t, labelled("cuda-nvptx64-nvidia-cuda--sm_90", cubin("sm_90a")).Matches("sm_90"), false)
	assert.Equal(t, labelled("cuda-nvptx64-nvidia-cuda--sm_90a", cubin("sm_90")).Matches("sm_90"), false)
}

func TestAcceleratedAttribute(t *testing.T) {
	t.Parallel()
	for records, want := range map[string]bool{
		"\x04\x0b\x04\x00....\x02\x09\x01\x00": true,
		"\x04\x0b\x04\x00\x02\x09\x01\x00":     false, // inside another's value
		"\x04\x0b\xff\xff":                     false,
		"\x02\x09\x01":                         false,
	} {
		assert.Equal(t, isAccelerated([]byte(records)), want)
	}
}

func TestFatBinaryIsNamed(t *testing.T) {
	t.Parallel()
	assert.Equal(t, listing(t, []byte("\x50\xed\x55\xba\x01\x00\x10\x00")), []string{": cuda-fatbin"})
}

func TestNamesThatLLVM22Lacks(t *testing.T) {
	t.Parallel()
	for flags, want := range map[uint32]string{
		0x50: "gfx1310", 0x57: "gfx1154", 0x5b: "gfx12-5-generic", 0x5c: "gfx1172",
		0x5d: "gfx1170", 0x5e: "gfx1171", 0x62: "gfx11-7-generic", 0x63: "gfx13-generic",
	} {
		assert.Equal(t, firstImage(deviceELF(machineAMDGPU, osABIHSA, 4, flags)).Processor, want)
	}
	assert.Equal(t, offloadKindName(16), "openacc")
}

func TestTriplesWithVersions(t *testing.T) {
	t.Parallel()
	for version, want := range map[string]string{
		"9.0a": "gfx90a", "12.50": "gfx1250", "9": "gfx9-generic", "9.5": "gfx9-4-generic",
		"10": "gfx10-1-generic", "12.5": "gfx12-5-generic", "8": "", "": "",
	} {
		assert.Equal(t, labelled("hip-amdgpu"+version+"-amd-amdhsa-", []byte("code")).Processor, want)
	}
	for _, id := range []string{amdID, "hip-amdgpu9.0a-amd-amdhsa--gfx90a", "hip-amdgpu9.0a-amd-amdhsa-"} {
		for name, want := range map[string]bool{
			"gfx90a": true, "amdgcn": true, "amdgpu": true, "amdgcn-amd-amdhsa": true, "amdgpu9.0a-amd-amdhsa": true,
			"amdgpu9.08": false, "amdgpu9": false, "amdgpu8": false, "amdgpu-amd-amdpal": false, "amdgpu-am": false, "spirv64": false,
		} {
			if labelled(id, []byte("code")).Matches(name) != want {
				t.Errorf("%s: Matches(%q) is not %v", id, name, want)
			}
		}
	}
	im := labelled("openmp-spirv64v1.2-unknown-unknown-", []byte(module))
	for name, want := range map[string]bool{"spirv64": true, "spirv64v1.2": true, "spirv64v1.3": false, "spirv32": false} {
		assert.Equal(t, im.Matches(name), want)
	}
}
