package awkward

import (
	"bytes"
	"os/exec"
	"testing"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/spirv"
)

func TestModulesAreDistinctAndHaveTheMagic(t *testing.T) {
	t.Parallel()
	seen := map[string]bool{}
	for _, m := range Modules() {
		if _, ok := spirv.ByteOrder(m.Data); !ok || seen[m.Name] || seen[string(m.Data)] {
			t.Errorf("%s is a duplicate, or has no magic", m.Name)
		}
		seen[m.Name], seen[string(m.Data)] = true, true
	}
}

func TestValidModulesPassSpirvVal(t *testing.T) {
	t.Parallel()
	validator := testkit.Tool(t, "spirv-val")
	for _, m := range Valid() {
		command := exec.Command(validator, "-")
		command.Stdin = bytes.NewReader(m.Data)
		if out, err := command.CombinedOutput(); err != nil {
			t.Errorf("%s: %v\n%s", m.Name, err, out)
		}
	}
}
