package c_test

import (
	"io/fs"
	"slices"
	"testing"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/format/packfile"
	"github.com/markv/markv/internal/format/streamfile"
	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/internal/testkit/vectors"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/model"
)

// statusMessages holds the words of the status that stands for each class of error.
var statusMessages = map[error]string{
	nil:                     "no error",
	streamfile.ErrNotStream: "not the expected kind of markv file",
	modelfile.ErrNotModel:   "not the expected kind of markv file",
	packfile.ErrNotPack:     "not the expected kind of markv file",
	format.ErrCorrupt:       "damaged or cut short",
	format.ErrTooNew:        "in a newer version of the format",
	format.ErrTooLarge:      "too large",
	format.ErrWrongModel:    "made with another model",
	format.ErrWrongBase:     "not on the packs that it was made over",
	fs.ErrNotExist:          noEntry.data,
}

// wantStatus checks the first failure among reports.
func wantStatus(t *testing.T, name string, want error, reports ...report) {
	t.Helper()
	got := statusMessages[nil]
	if i := slices.IndexFunc(reports, func(r report) bool { return r.label == labelFailed && r != needsDictionary }); i >= 0 {
		got = reports[i].data
	}
	if got != statusMessages[want] {
		t.Errorf("%s: got %q, want %q", name, got, statusMessages[want])
	}
}

func TestVectors(t *testing.T) {
	t.Parallel()
	m := assert.Must(model.Load(vectors.Model()))
	quick := assert.Must(model.Load(vectors.QuickModel()))
	models := vectors.Models()
	for name, b := range map[string]build{"optimised": optimised, "sanitized": sanitized} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := startDriver(t, b, m)
			checkStreamVectors(t, startDriver(t, b, quick), quick, vectors.QuickBodies())
			checkStreamVectors(t, d, m, slices.Concat(vectors.Streams(), vectors.Bodies(), vectors.Numberings()))
			checkPackVectors(t, d, m)
			for _, v := range models {
				wantStatus(t, v.Name, v.Err, d.model(v.File))
			}
		})
	}
}

func checkStreamVectors(t *testing.T, d *driver, m *model.Model, streams []vectors.Vector) {
	decoder := markv.NewDecoder(markv.WithModel(m))
	for _, v := range streams {
		if v.Err != nil {
			wantStatus(t, v.Name, v.Err, d.stream(v.File))
			continue
		}
		module, err := decoder.Decode(nil, v.File)
		v.Check(t, err)
		d.expect(v.Name, v.File, module)
	}
}

func checkPackVectors(t *testing.T, d *driver, m *model.Model) {
	for _, v := range slices.Concat(vectors.Packs(), vectors.PacksWithLaterRows()) {
		got := d.pack(v.File)
		wantStatus(t, v.Name, v.Err, got...)
		if difference := firstDifference(likeGo(got...), readPack(v.File, m)); difference != "" {
			t.Errorf("%s: %s", v.Name, difference)
		}
	}
	for _, v := range vectors.PacksWithModels() {
		want := v.Err
		if want != nil { // the driver goes on with no model where markv_pack_model refuses
			want = format.ErrWrongModel
		}
		wantStatus(t, v.Name, want, d.pack(v.File)...)
	}
	for _, v := range vectors.PacksToVerify() { // markv.h neither unpacks nor verifies
		wantStatus(t, v.Name, nil, d.pack(v.File)...)
	}
}

func TestExamplesOfTheFormat(t *testing.T) {
	t.Parallel()
	const document = "../docs/format.md"
	d := startDriver(t, optimised, model.Builtin())
	d.expect("the worked example", vectors.ReadExample(t, document, vectors.StreamExample).File, vectors.ExampleModule())

	got := d.pack(vectors.ReadExample(t, document, vectors.PackExample).File)
	want := []report{
		{labelName, "a.txt"}, {labelData, "hi"}, {labelFound, "2"},
		{labelName, "b.txt"}, {labelKey, "k"}, {labelValue, "v"}, {labelData, "hi"}, {labelFound, "2"},
	}
	if !slices.Equal(got, want) {
		t.Errorf("the example pack: got %v, want %v", got, want)
	}
}
