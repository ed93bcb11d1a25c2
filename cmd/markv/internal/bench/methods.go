package bench

import (
	"fmt"

	"github.com/klauspost/compress/zstd"

	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/model"
)

// codecOf returns the Codec of a model's results.
func codecOf(m *model.Model) string {
	if m.IsQuick() {
		return "markv-quick"
	}
	return "markv"
}

func markvMethods(m *model.Model, version int) []method {
	at := func(level markv.Level) method {
		options := []markv.Option{markv.WithModel(m), markv.WithFormat(version), markv.WithLevel(level), markv.WithMaxSize(format.MaxSize)}
		encoder, decoder := markv.NewEncoder(options...), markv.NewDecoder(options...)
		return method{
			codec: codecOf(m), name: coding.LevelNames[level],
			encode: func(_ int, dst, src []byte) ([]byte, error) { return encoder.Encode(dst, src) },
			decode: func(_ int, dst, src []byte) ([]byte, error) { return decoder.Decode(dst, src) },
		}
	}
	return []method{at(markv.LevelFast), at(markv.LevelDefault), at(markv.LevelBest)}
}

// zstdMethods also says what the dictionary has seen.
func zstdMethods(modules [][]byte, given *Dictionary) (methods []method, note string, err error) {
	usual, err := zstdMethod("default", zstd.SpeedDefault, nil)
	if err != nil {
		return nil, "", err
	}
	best, err := zstdMethod("best", zstd.SpeedBestCompression, nil)
	if err != nil {
		return nil, "", err
	}
	var primed method
	if given != nil {
		primed, err = given.method()
		note = given.describe(modules)
	} else {
		primed, err = crossValidated(modules)
		note = "each half of the set is coded with one trained on the other half; their own bytes are not counted"
	}
	if err != nil {
		return []method{usual, best}, fmt.Sprintf("none: %v", err), nil
	}
	return []method{usual, best, primed}, note, nil
}

// zstdMethod keeps zstd's checksum, as markv has one too.
func zstdMethod(name string, level zstd.EncoderLevel, d *Dictionary) (method, error) {
	encoding := []zstd.EOption{zstd.WithEncoderLevel(level), zstd.WithEncoderConcurrency(1)}
	decoding := []zstd.DOption{zstd.WithDecoderConcurrency(1)}
	switch {
	case d == nil:
	case d.raw:
		encoding, decoding = append(encoding, zstd.WithEncoderDictRaw(1, d.file)), append(decoding, zstd.WithDecoderDictRaw(1, d.file))
	default:
		encoding, decoding = append(encoding, zstd.WithEncoderDict(d.file)), append(decoding, zstd.WithDecoderDicts(d.file))
	}
	encoder, err := zstd.NewWriter(nil, encoding...)
	if err != nil {
		return method{}, err
	}
	decoder, err := zstd.NewReader(nil, decoding...)
	return method{
		codec: "zstd", name: name,
		encode: func(_ int, dst, src []byte) ([]byte, error) { return encoder.EncodeAll(src, dst), nil },
		decode: func(_ int, dst, src []byte) ([]byte, error) { return decoder.DecodeAll(src, dst) },
	}, err
}

// A coder appends the output for module number i.
type coder func(i int, dst, src []byte) ([]byte, error)

type method struct {
	codec, name    string
	encode, decode coder
}
