package c_test

import (
	"os"
	"strings"
	"testing"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/model"
)

func TestFrozenVersion1(t *testing.T) {
	t.Parallel()
	thaw := testkit.NewThaw(t, "v1")
	builtin, err := os.ReadFile("../model/builtin-1.mvm")
	must(t, err)
	for folder, modelFile := range map[string][]byte{"builtin": builtin, "trained": thaw.Read("trained.mvm")} {
		m, err := model.Load(modelFile)
		must(t, err)
		d := startDriver(t, optimised, m)
		for _, file := range thaw.Files(folder) {
			if strings.HasSuffix(file.Name, ".markv") {
				thaw.Decoded(file.Name, []byte(d.stream(file.Data).data))
			} else {
				thawPack(thaw, file.Name, likeGo(d.pack(file.Data)...))
			}
		}
	}
	thaw.Check()
}

func thawPack(thaw *testkit.Thaw, pack string, reports []report) {
	name, key, attributes := pack, "", 0
	for _, r := range reports {
		switch r.label {
		case labelName:
			name, attributes = pack+"/"+r.data, 0
		case labelKey:
			key = r.data
		case labelValue:
			thaw.Attribute(name, attributes, key, []byte(r.data))
			attributes++
		case labelData:
			thaw.Decoded(name, []byte(r.data))
		case labelFailed:
			thaw.Decoded(name+" failed", nil)
		}
	}
}
