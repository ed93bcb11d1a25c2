package markv_test

import (
	"fmt"
	"testing"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/streamfile"
	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/markv"
)

func TestEveryCutAndBitFlipOfFormat2IsRefused(t *testing.T) {
	t.Parallel()
	for coding, option := range map[format.Coding]markv.Option{format.Markov: markv.WithFormat(2), format.Quick: markv.WithQuick()} {
		for isCanonical, module := range map[bool]testkit.Module{false: testkit.Samples(t)[0], true: remapped(t)[0]} {
			stream := assert.Must(markv.NewEncoder(option).Encode(nil, module.Data))
			header, _, err := streamfile.Open(stream)
			assert.NoError(t, err)
			what := fmt.Sprintf("%s in the form %+v", module.Name, header.Form)
			if header.Version != 2 || header.Coding != coding || (header.Numbering == format.Canonical) != isCanonical {
				t.Fatalf("%s, version %d, is not the stream that this test is for", what, header.Version)
			}

			wantAllDamageRefused(t, what, stream)
			assert.Equal(t, assert.Must(markv.Decode(nil, stream)), module.Data)
		}
	}
}
