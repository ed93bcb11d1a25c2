package c_test

import (
	"encoding/binary"
	"flag"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/format/packfile"
	"github.com/markv/markv/internal/format/streamfile"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/pack/packer"
	"github.com/markv/markv/model"
)

var damageTimes = flag.Int("damage", 1, "try this many times as many damaged files and mutated modules")

// A span is the bytes that a checksum covers. The checksum follows them.
type span struct{ start, end int }

func (s span) repair(file []byte) []byte {
	binary.LittleEndian.PutUint32(file[s.end:], crc32.ChecksumIEEE(file[s.start:s.end]))
	return file
}

// damage returns a copy of file with a bit, a byte or a few bytes of the span changed, and its checksum repaired.
func (s span) damage(file []byte, random *rand.Rand) []byte {
	file = slices.Clone(file)
	switch at := s.start + random.IntN(s.end-s.start); random.IntN(8) {
	case 0:
		file[at] = byte(random.Uint32())
	case 1:
		copy(file[at:min(at+4, s.end)], file[random.IntN(len(file)):])
	default:
		file[at] ^= 1 << random.IntN(8)
	}
	return s.repair(file)
}

// A tally makes sure that damage leads both ways, without which agreeing would prove little.
type tally struct{ accepted, rejected int }

func (c *tally) add(rejected bool) {
	if rejected {
		c.rejected++
	} else {
		c.accepted++
	}
}

func (c *tally) check(t *testing.T) {
	t.Logf("%d accepted, %d rejected", c.accepted, c.rejected)
	if least := (c.accepted + c.rejected) / 50; c.accepted <= least || c.rejected <= least {
		t.Error("too few went one of the ways")
	}
}

func agreeOnStream(t *testing.T, d *driver, decoder *markv.Decoder, stream []byte) report {
	t.Helper()
	module, err := decoder.Decode(nil, stream)
	want := outcome(module, err)
	if got := d.stream(stream); likeGo(got)[0] != want {
		t.Fatalf("C gives %v and Go %v (%v) for %x", got, want, err, stream)
	}
	return want
}

func TestDamagedStreams(t *testing.T) {
	t.Parallel()
	eachWriter(t, func(t *testing.T, w writer) {
		d, decoder := startDriver(t, sanitized, w.model), markv.NewDecoder(markv.WithModel(w.model), markv.WithMaxSize(largestOutput))
		random := rand.New(rand.NewPCG(1, 1))
		var count tally
		for _, stream := range w.streams(t, smallModules(t)) {
			for range 20 * *damageTimes {
				damaged := slices.Clone(stream)
				if random.IntN(20) == 0 {
					damaged = append(damaged, 0)[:5+random.IntN(len(stream)-3)]
				}
				damaged = span{0, len(damaged) - 4}.damage(damaged, random)
				count.add(agreeOnStream(t, d, decoder, damaged) == failure)
			}
		}
		count.check(t)
	})
}

// The numbering comes last in a body, and damage before it seldom lets a decoder get that far.
func TestDamagedNumbering(t *testing.T) {
	t.Parallel()
	eachEncoding(t, func(t *testing.T, e encoding) {
		random := rand.New(rand.NewPCG(4, 4))
		var count tally
		for _, w := range []writer{e.withBuiltin(), e.withRemappedBases(t)} {
			d := startDriver(t, sanitized, w.model)
			decoder := markv.NewDecoder(markv.WithModel(w.model), markv.WithMaxSize(largestOutput))
			for _, stream := range w.streams(t, remappedModules(t)) {
				whole := span{0, len(stream) - 4}
				for round := range 60 * *damageTimes {
					ending := span{max(whole.end-8<<(round%5), 0), whole.end}
					count.add(agreeOnStream(t, d, decoder, whole.repair(ending.damage(stream, random))) == failure)
				}
			}
		}
		count.check(t)
	})
}

func TestDamagedModels(t *testing.T) {
	t.Parallel()
	eachEncoding(t, checkDamagedModels)
}

func checkDamagedModels(t *testing.T, e encoding) {
	w := e.withBases(t)
	sound := w.model
	d, file := startDriver(t, sanitized, sound), sound.Bytes()
	streams := w.streams(t, append(everyNth(smallModules(t), 25), remappedModules(t)[1]))
	random := rand.New(rand.NewPCG(2, 2))
	var count tally
	for round := range 500 * *damageTimes {
		damaged := span{5, len(file) - 4}.damage(file, random)
		m, err := model.Load(damaged)
		got := d.model(damaged)
		count.add(err != nil)
		if err != nil && got.label == labelFailed {
			continue
		}
		if err != nil || got != loaded(m) {
			t.Fatalf("round %d: C gives %v and Go %v", round, got, err)
		}
		decoder := markv.NewDecoder(markv.WithModel(m))
		for _, stream := range streams {
			header, body, err := streamfile.Open(stream)
			must(t, err)
			header.Model = m.ID()
			agreeOnStream(t, d, decoder, header.Frame(slices.Clone(body.Bytes), 0))
		}
	}
	count.check(t)
}

// indexSpans returns the header and the blocks of a pack that holds no model.
func indexSpans(t *testing.T, file []byte) (header span, blocks []span) {
	h, err := packfile.ParseHeader(file)
	must(t, err)
	count := (h.Entries + h.BlockEntries - 1) / h.BlockEntries
	first := int(h.DataAt() - h.IndexSize)
	directory := first - 4*count
	start := first
	for i := range count {
		end := first + int(binary.LittleEndian.Uint32(file[directory+4*i:]))
		blocks = append(blocks, span{start, end - 4})
		start = end
	}
	return span{0, int(h.ModelAt()) - 4}, blocks
}

func rowsOf(t *testing.T, file []byte) (all []packfile.Row) {
	h, err := packfile.ParseHeader(file)
	must(t, err)
	_, blocks := indexSpans(t, file)
	for i, s := range blocks {
		block, err := packfile.OpenBlock(&h, i, file[s.start:s.end+4])
		must(t, err)
		rows, err := block.Rows()
		must(t, err)
		all = append(all, rows...)
	}
	return all
}

// recordSpans finds the records of a pack with no empty entry by their seals.
func recordSpans(file []byte, start int) (records []span) {
	for end := start + 1; end+4 <= len(file); end++ {
		if crc32.ChecksumIEEE(file[start:end]) == binary.LittleEndian.Uint32(file[end:]) {
			records = append(records, span{start, end})
			start, end = end+4, end+4
		}
	}
	return records
}

func TestDamagedPacks(t *testing.T) {
	t.Parallel()
	eachEncoding(t, checkDamagedPacks)
}

func checkDamagedPacks(t *testing.T, e encoding) {
	w := e.withBases(t)
	m := w.model
	d, file := startDriver(t, sanitized, m), w.pack(t, smallPack(t))
	header, blocks := indexSpans(t, file)
	records := recordSpans(file, blocks[len(blocks)-1].end+4)
	random := rand.New(rand.NewPCG(3, 3))
	var count tally
	for round := range 600 * *damageTimes {
		block := blocks[random.IntN(len(blocks))]
		part := []span{header, block, block, block, records[random.IntN(len(records))]}[round%5]
		damaged := part.damage(file, random)
		got, want := d.pack(damaged), readPack(damaged, m)
		if difference := firstDifference(likeGo(withoutZstd(got, want)...), want); difference != "" {
			t.Fatalf("round %d: %s", round, difference)
		}
		count.add(slices.Contains(want, failure))
	}
	count.check(t)
}

// withoutZstd takes Go's word for zstd entries that it rejects: C hands them over without looking inside.
func withoutZstd(inC, inGo []report) []report {
	for i := range min(len(inC), len(inGo)) {
		if (inC[i].label == labelZstd || inC[i] == needsDictionary) && inGo[i] == failure {
			inC[i] = failure
		}
	}
	return inC
}

// No encoder writes these headers, and chance is unlikely to.
func TestUnusualHeaders(t *testing.T) {
	t.Parallel()
	m := trainedModel(t, 12)
	d, decoder := startDriver(t, sanitized, m), markv.NewDecoder(markv.WithModel(m))
	const magic = "\x03\x02\x23\x07"
	for _, c := range []struct {
		name, method, rest string
		sound              bool
	}{
		{"a padded size", "\x10", "\x84\x80\x80\x80\x00" + magic, true},
		{"a size of six bytes", "\x10", "\x84\x80\x80\x80\x80\x00" + magic, false},
		{"stored, with a padded base", "\x11", "\x04\x80\x00" + magic, true},
		{"a base of three bytes", "\x11", "\x04\x80\x80\x00" + magic, false},
		{"stored, with no such base", "\x11", "\x04\x7F" + magic, false},
		{"stored, with no magic", "\x10", "\x04text", false},
		{"nothing", "\x10", "\x00", false},
	} {
		stream := slices.Concat([]byte("\xB5V"+c.method), []byte(loaded(m).data+c.rest), make([]byte, 4))
		if got := agreeOnStream(t, d, decoder, span{0, len(stream) - 4}.repair(stream)); (got != failure) != c.sound {
			t.Errorf("%s: %v", c.name, got)
		}
	}
}

func TestDeepestTable(t *testing.T) {
	t.Parallel()
	d := startDriver(t, optimised, model.Builtin())
	for depth, sound := range map[int]bool{4: true, 5: false} {
		m, _, err := modelfile.Parse(model.Builtin().Bytes())
		must(t, err)
		parent := uint16(modelfile.NumberRoot)
		for range depth {
			m.Tables = append(m.Tables, modelfile.Table{Parent: parent})
			parent = uint16(len(m.Tables) - 1)
		}
		_, err = model.Load(m.Bytes())
		if got := d.model(m.Bytes()); (err == nil) != sound || (got.label == labelLoaded) != sound {
			t.Errorf("%d parents: C gives %v and Go %v", depth, got, err)
		}
	}
}

// Without a repair, no change of a bit and no cut gets past C.
func TestChecksums(t *testing.T) {
	t.Parallel()
	eachEncoding(t, checkChecksums)
}

func checkChecksums(t *testing.T, e encoding) {
	w := e.withBases(t)
	d := startDriver(t, sanitized, w.model)
	rejects := func(label byte, file []byte, step int) {
		for at := 0; at < len(file); at += step {
			flipped := slices.Clone(file)
			flipped[at] ^= 1 << (at % 8)
			for _, damaged := range [][]byte{flipped, file[:at]} {
				if !slices.Contains(likeGo(d.ask(label, damaged)...), failure) {
					t.Errorf("%c: damage at byte %d went unseen", label, at)
				}
			}
		}
	}
	rejects('s', w.streams(t, smallModules(t)[:1])[0], 1)
	rejects('p', w.pack(t, withOtherFiles(smallModules(t)[:2])), 3)
	rejects('m', w.model.Bytes(), 211)
}

func TestMessages(t *testing.T) {
	t.Parallel()
	d := startDriver(t, sanitized, model.Builtin())
	some := smallModules(t)[:1]
	stream, file := encode(t, some)[0], packOf(t, some)
	other := trainedModel(t, 0)
	with := func(file []byte, at int, value byte) []byte {
		return slices.Replace(slices.Clone(file), at, at+1, value)
	}
	huge := append(slices.Clone(stream[:7]), 0x81, 0x80, 0x80, 0x80, 0x04, 0, 0, 0, 0)
	for _, c := range []struct {
		label byte
		file  []byte
		want  string
	}{
		{'s', some[0].Data, "not the expected kind of markv file"},
		{'s', with(stream, 2, 0x30), "in a newer version of the format"},
		{'s', with(stream, 2, 0x12), "in a newer version of the format"},
		{'s', with(stream, 3, ^stream[3]), "damaged or cut short"},
		{'s', span{0, len(huge) - 4}.repair(huge), "too large"},
		{'s', encode(t, some, markv.WithModel(other))[0], "made with another model"},
		{'p', stream, "not the expected kind of markv file"},
		{'p', with(file, 4, 3), "in a newer version of the format"},
		{'p', append(slices.Clone(file), 0), "damaged or cut short"},
		{'p', packOf(t, some, packer.WithModel(other)), "made with another model"},
		{'m', file, "not the expected kind of markv file"},
		{'m', with(other.Bytes(), 4, 3), "in a newer version of the format"},
	} {
		if got := d.ask(c.label, c.file); !slices.Contains(got, report{labelFailed, c.want}) {
			t.Errorf("%c: got %v, want %q", c.label, got, c.want)
		}
	}
}
