package markv_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/format/streamfile"
	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/internal/models"
	"github.com/markv/markv/model"
	"github.com/markv/markv/spirv/spirvfuzz"
)

func encode(t testing.TB, module []byte) []byte {
	coded, err := markv.Encode(nil, module)
	if err != nil {
		t.Fatal(err)
	}
	return coded
}

// forge returns a stream with a good checksum, in format 1 unless the header says otherwise.
func forge(header streamfile.Header, body []byte) []byte {
	header.Version = max(header.Version, 1)
	return format.Seal(append(header.Append(nil), body...), 0)
}

func TestErrorsAreToldApart(t *testing.T) {
	t.Parallel()
	module, id := testkit.Samples(t)[0].Data, model.Builtin().ID()
	good := encode(t, module)
	_, opened, _ := streamfile.Open(good)
	body := opened.Bytes
	encodeWith := func(options ...markv.Option) job { return markv.NewEncoder(options...).Encode }
	all := []error{markv.ErrNotSPIRV, markv.ErrNotStream, markv.ErrCorrupt, markv.ErrWrongModel, markv.ErrTooNew, markv.ErrTooLarge}
	for name, test := range map[string]struct {
		do    job
		input []byte
		want  error
	}{
		"empty module":    {markv.Encode, nil, markv.ErrNotSPIRV},
		"encoded twice":   {markv.Encode, good, markv.ErrNotSPIRV},
		"large module":    {encodeWith(markv.WithMaxSize(100)), module, markv.ErrTooLarge},
		"not encoded":     {markv.Decode, module, markv.ErrNotStream},
		"byte after":      {markv.Decode, append(slices.Clone(good), 0), markv.ErrCorrupt},
		"byte after body": {markv.Decode, forge(streamfile.Header{Model: id, Size: len(module)}, append(slices.Clone(body), 0)), markv.ErrCorrupt},
		"missing base":    {markv.Decode, forge(streamfile.Header{Model: id, Size: len(module), Form: format.Form{Base: format.ModelBase}}, body), markv.ErrCorrupt},
		"stored nonsense": {markv.Decode, forge(streamfile.Header{Model: id, Size: 4}, []byte("text")), markv.ErrCorrupt},
		"other model":     {markv.Decode, forge(streamfile.Header{Model: 0xBADCAFE, Size: len(module)}, body), markv.ErrWrongModel},
		"later version":   {markv.Decode, []byte(streamfile.Magic + "\x30"), markv.ErrTooNew},
		"later method":    {markv.Decode, []byte(streamfile.Magic + "\x12"), markv.ErrTooNew},
		"damaged size":    {markv.Decode, slices.Concat(good[:7], []byte("\xFF\xFF\xFF\xFF\x0F"), body), markv.ErrCorrupt},
		"large claim":     {markv.Decode, forge(streamfile.Header{Model: id, Size: markv.DefaultMaxSize + 1}, body), markv.ErrTooLarge},
	} {
		out, err := test.do([]byte("kept"), test.input)
		for _, sentinel := range all {
			if errors.Is(err, sentinel) != errors.Is(test.want, sentinel) || string(out) != "kept" {
				t.Errorf("%s: got %v, want %v", name, err, test.want)
			}
		}
		if name == "other model" && !strings.Contains(fmt.Sprint(err), "0badcafe") {
			t.Errorf("%q does not give the id", err)
		}
	}
}

func TestClaimOverTheLimitAllocatesLittle(t *testing.T) {
	claim := forge(streamfile.Header{Model: model.Builtin().ID(), Size: 200 << 20}, []byte{0})
	refusesCheaply(t, markv.NewDecoder(markv.WithMaxSize(16<<20)).Decode, claim)
}

func refusesCheaply(t *testing.T, do job, input []byte) {
	t.Helper()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := do(nil, input)
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; !errors.Is(err, markv.ErrTooLarge) || used > 1<<20 {
		t.Errorf("got %v after allocating %d bytes", err, used)
	}
}

func TestBaseOverTheLimitAllocatesLittle(t *testing.T) {
	tampered := *models.Of(nil).Markov.Model
	tampered.Bases = []modelfile.Base{{Size: modelfile.MaxBaseBytes, Body: []byte{1, 2, 3, 4}}}
	m, err := model.Load(tampered.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	options := []markv.Option{markv.WithModel(m), markv.WithMaxSize(16 << 20)}
	refusesCheaply(t, markv.NewEncoder(options...).Encode, testkit.Samples(t)[0].Data)
	refusesCheaply(t, markv.NewDecoder(options...).Decode, forge(streamfile.Header{Model: m.ID(), Size: 100, Form: format.Form{Base: format.ModelBase}}, []byte{0}))
}

func TestEveryTruncationAndBitFlipIsRefused(t *testing.T) {
	t.Parallel()
	encoders := []*markv.Encoder{markv.NewEncoder(), markv.NewEncoder(markv.WithQuick())}
	for i, module := range testkit.Samples(t)[:20] {
		coded := assert.Must(encoders[i%2].Encode(nil, module.Data))
		wantAllDamageRefused(t, module.Name, coded)
	}
}

func wantAllDamageRefused(t *testing.T, name string, stream []byte) {
	t.Helper()
	for damage, damaged := range testkit.CutsAndFlips(stream) {
		if _, err := markv.Decode(nil, damaged); err == nil {
			t.Fatalf("%s decodes after %s", name, damage)
		}
	}
}

// checkBody decodes any body behind a good checksum. A used decoder must do just what a new one does.
func checkBody(t testing.TB, used *coders, header streamfile.Header, body []byte) {
	header.Model = models.Of(used.model).ID
	forged := forge(header, body)
	got, err := used.decoder.Decode(nil, forged)
	want, wantErr := markv.NewDecoder(markv.WithModel(used.model)).Decode(nil, forged)
	if err != nil && !errors.Is(err, markv.ErrCorrupt) || err == nil && len(got) != header.Size {
		t.Fatalf("%x gives %d bytes and %v", forged, len(got), err)
	}
	if !slices.Equal(got, want) || (err == nil) != (wantErr == nil) {
		t.Fatalf("%x depends on what the decoder did before: %v, %v", forged, err, wantErr)
	}
}

func TestDamageBehindAGoodChecksum(t *testing.T) {
	t.Parallel()
	random, samples := rand.New(rand.NewPCG(5, 6)), testkit.Samples(t)
	for _, c := range randomModels(t)[:2] {
		for i := range 60 {
			coded, _ := c.encoders[0].Encode(nil, [][]byte{samples[i].Data, spirvfuzz.Generate(uint64(i % 4))}[i%2])
			header, body, _ := streamfile.Open(coded)
			for range 40 {
				damaged := slices.Clone(body.Bytes)
				damaged[random.IntN(len(damaged))] ^= 1 << random.IntN(8)
				checkBody(t, c, header, damaged)
			}
		}
	}
}

func FuzzDecode(f *testing.F) {
	models := randomModels(f)[:2]
	for i, module := range append(testkit.Samples(f), testkit.Module{Data: spirvfuzz.Mutate(spirvfuzz.Generate(0), 1)}, testkit.Module{Data: spirvfuzz.Generate(2)}) {
		coded, _ := models[i%2].encoders[0].Encode(nil, module.Data)
		if header, body, _ := streamfile.Open(coded); header.Size < 8000 {
			f.Add(body.Bytes, uint16(header.Size), uint8((int(header.Base)+header.Link)*2+i%2))
		}
	}
	f.Fuzz(func(t *testing.T, body []byte, size uint16, which uint8) {
		_, _ = markv.Decode(nil, body)
		base := int(which / 2 % 3)
		header := streamfile.Header{Size: int(size), Form: format.Form{Base: format.BaseKind(min(base, 1))}, Link: max(base-1, 0)}
		checkBody(t, models[which%2], header, body)
	})
}
