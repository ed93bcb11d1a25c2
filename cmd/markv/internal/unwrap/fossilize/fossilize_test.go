package fossilize

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/testkit"
)

func database(version byte, entries ...[]byte) []byte {
	return slices.Concat([]byte(Magic), []byte{version}, slices.Concat(entries...))
}

func record(tag, hash int, method uint32, payload string) []byte {
	stored := []byte(payload)
	if method == methodZlib {
		var buffer bytes.Buffer
		writer := zlib.NewWriter(&buffer)
		_, _ = writer.Write(stored) // to memory, which cannot fail
		writer.Close()
		stored = buffer.Bytes()
	}
	fields := []uint32{uint32(len(stored)), method, crc32.ChecksumIEEE(stored), uint32(len(payload))}
	head, _ := binary.Append(fmt.Appendf(nil, "%024x%016x", tag, hash), binary.LittleEndian, fields)
	return append(head, stored...)
}

func shader(hash int, method uint32, description, varints string) []byte {
	return record(4, hash, method, fmt.Sprintf(`{"version":6,"shaderModules":{"%016x":{%s}}}`, hash, description)+varints)
}

// word is an entry whose module is one word below 128.
func word(hash int, method uint32, value byte) []byte {
	return shader(hash, method, `"varintOffset":0,"varintSize":1,"codeSize":4`, string([]byte{0, value}))
}

func patched(data []byte, at int, with ...byte) []byte {
	data = slices.Clone(data)
	copy(data[at:], with)
	return data
}

// walk gives "HASH=DATA" for a module and "HASH!ERROR" for an error, without the hash's leading zeros.
func walk(data []byte, maxSize int) (results []string, last error) {
	for module, err := range Modules(bytes.NewReader(data), int64(len(data)), maxSize) {
		hash := strings.TrimLeft(module.Hash, "0")
		if err != nil {
			results = append(results, hash+"!"+err.Error())
			last = err
		} else {
			results = append(results, fmt.Sprintf("%s=%x", hash, module.Data))
		}
	}
	return results, last
}

func TestRealFiles(t *testing.T) {
	var want []string
	for _, module := range testkit.Modules(t, filepath.Join(testkit.Root(), "testdata", "shaders", "release")) {
		want = append(want, string(module.Data))
	}
	slices.Sort(want)
	for _, name := range []string{"stored.foz", "deflated.foz"} {
		data, err := os.ReadFile(filepath.Join(testkit.Root(), "testdata", "fossilize", name))
		if err != nil || !IsDatabase(data) {
			t.Fatal(name, err)
		}
		var got []string
		for module, err := range Modules(bytes.NewReader(data), int64(len(data)), 1<<20) {
			if err != nil || !bytes.Contains(data, []byte(moduleTag+module.Hash)) {
				t.Errorf("%s: %q: %v", name, module.Hash, err)
			}
			got = append(got, string(module.Data))
		}
		slices.Sort(got)
		if !slices.Equal(got, want) {
			t.Errorf("%s: its %d modules are not the %d of the release set", name, len(got), len(want))
		}
	}
}

func TestWalk(t *testing.T) {
	a, b := word(0xa, methodStored, 1), word(0xb, methodZlib, 2)
	const gotA, gotB = "a=01000000", "b=02000000"
	other := record(8, 0xa, methodStored, "{}{}")
	damaged := func(description, varints string) []byte {
		return database(6, shader(0xa, methodStored, description, varints), b)
	}
	for name, c := range map[string]struct {
		data []byte
		want []string // of an error, the hash and a part of the message
	}{
		"empty":            {database(6), nil},
		"version 5":        {database(5, a, b), []string{gotA, gotB}},
		"too old":          {database(4, a), []string{"!too old"}},
		"too new":          {database(7, a), []string{"!too new"}},
		"no version":       {[]byte(Magic), []string{"!no Fossilize header"}},
		"other tags":       {database(6, other, a), []string{gotA}},
		"repeated hash":    {database(6, a, word(0xa, methodZlib, 9), b), []string{gotA, gotB}},
		"no CRC":           {database(6, patched(a, 48, 0, 0, 0, 0)), []string{gotA}},
		"base64":           {database(5, shader(0xc, methodZlib, `"codeSize":4,"code":"AwIjBw=="`, "")), []string{"c=03022307"}},
		"varints within":   {database(6, shader(0xc, methodStored, `"varintOffset":1,"varintSize":5,"codeSize":4`, "\x00x\xff\xff\xff\xff\x0fy")), []string{"c=ffffffff"}},
		"two in an entry":  {database(6, record(4, 1, methodStored, `{"shaderModules":{"B":{"code":"AgAAAA=="},"A":{"code":"AQAAAA=="}}}`)), []string{gotA, gotB}},
		"other entry cut":  {database(6, a, other[:len(other)-1]), []string{gotA}},
		"repeat cut":       {database(6, a, a[:60]), []string{gotA}},
		"tag cut":          {database(6, a, b[:23]), []string{gotA}},
		"hash cut":         {database(6, a, b[:30]), []string{gotA, "!ends inside"}},
		"header cut":       {database(6, a, b[:50]), []string{gotA, "b!ends inside"}},
		"payload cut":      {database(6, a, b[:len(b)-1]), []string{gotA, "b!ends inside"}},
		"damaged size":     {database(6, patched(other, 42, 1), a), []string{"!sizes disagree"}},
		"damaged name":     {database(6, a, patched(b, 3, 'x')), []string{gotA, "!not hexadecimal"}},
		"wrong CRC":        {database(6, patched(a, 60, '?'), b), []string{"a!CRC", gotB}},
		"unknown method":   {database(6, patched(a, 44, 3), b), []string{"a!method 3", gotB}},
		"wrong full size":  {database(6, patched(b, 52, 9), a), []string{"b!stated size", gotA}},
		"damaged zlib":     {database(6, patched(patched(b, 48, 0, 0, 0, 0), 56, 0), a), []string{"b!zlib", gotA}},
		"bad JSON":         {damaged(`"code":`, ""), []string{"a!JSON", gotB}},
		"no code":          {damaged(``, ""), []string{"a!no code", gotB}},
		"too few words":    {damaged(`"varintSize":1,"codeSize":8`, "\x00\x01"), []string{"a!stated size", gotB}},
		"too many words":   {damaged(`"varintSize":2,"codeSize":4`, "\x00\x01\x01"), []string{"a!stated size", gotB}},
		"varint cut":       {damaged(`"varintSize":1,"codeSize":4`, "\x00\x81"), []string{"a!varint is cut", gotB}},
		"varints too long": {damaged(`"varintSize":2,"codeSize":4`, "\x00\x01"), []string{"a!more varints", gotB}},
		"varints outside":  {damaged(`"varintOffset":18446744073709551615,"varintSize":1,"codeSize":4`, "\x00\x01"), []string{"a!outside", gotB}},
	} {
		got, _ := walk(c.data, 1000)
		if !slices.EqualFunc(got, c.want, func(got, want string) bool {
			hash, part, isError := strings.Cut(want, "!")
			return got == want || isError && strings.HasPrefix(got, hash+"!") && strings.Contains(got, part)
		}) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestSizeLimit(t *testing.T) {
	a := word(0xa, methodZlib, 1)
	if _, err := walk(database(6, a), 4); err != nil {
		t.Errorf("at the limit: %v", err)
	}
	if _, err := walk(database(6, a), 3); !errors.Is(err, format.ErrTooLarge) {
		t.Errorf("a module past the limit: %v", err)
	}
	if _, err := walk(database(6, patched(a, 55, 0xff)), 1<<20); !errors.Is(err, format.ErrTooLarge) {
		t.Errorf("a payload past the limit: %v", err)
	}
}

func TestStopsWhenAsked(t *testing.T) {
	a := word(0xa, methodStored, 1)
	for _, first := range [][]byte{a, patched(a, 60, '?')} {
		data := database(6, first, word(0xb, methodStored, 2))
		calls := 0
		Modules(bytes.NewReader(data), int64(len(data)), 4)(func(Module, error) bool {
			calls++
			return false
		})
		if calls != 1 {
			t.Errorf("%d calls", calls)
		}
	}
}

func FuzzModules(f *testing.F) {
	unchecked := func(entry []byte) []byte { return patched(entry, 48, 0, 0, 0, 0) } // or few changes would pass the CRC
	f.Add(database(6, unchecked(word(1, methodStored, 1)), unchecked(word(2, methodZlib, 2))))
	f.Add(database(5, unchecked(shader(3, methodStored, `"codeSize":4,"code":"AwIjBw=="`, ""))))
	f.Fuzz(func(t *testing.T, data []byte) {
		const maxSize = 1 << 16
		for module, err := range Modules(bytes.NewReader(data), int64(len(data)), maxSize) {
			if err == nil && (len(module.Hash) != 16 || len(module.Data) == 0 || len(module.Data) > maxSize) {
				t.Fatalf("module %q has %d bytes", module.Hash, len(module.Data))
			}
		}
	})
}
