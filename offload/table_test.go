package offload

import (
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/markv/markv/internal/testkit/assert"
)

// The two arrays are known values from intel/llvm's tests.
const propertyText = "[SYCL/a [b]]\nn=1|4294967295\none=2|IAAAAAAAAAQA\nfive=2|oAAAAAAAAAw///3/wB\n[none]\n"

func sampleProperties() []PropertySet {
	return []PropertySet{{"SYCL/a [b]", []Property{
		{Name: "n", Type: PropertyUint32, Uint32: 1<<32 - 1},
		{Name: "one", Type: PropertyBytes, Bits: 8, Bytes: []byte{1}},
		{Name: "five", Type: PropertyBytes, Bits: 40, Bytes: []byte{0xff, 0xff, 0x7f, 0xff, 0x70}},
	}}, {Name: "none"}}
}

func TestProperties(t *testing.T) {
	t.Parallel()
	assert.Equal(t, assert.Must(ParseProperties("p", []byte(propertyText))), sampleProperties())
	assert.Equal(t, string(assert.Must(formatProperties(sampleProperties()))), propertyText)

	// A repeated set and name; arrays of 3 bits and of none.
	merged := assert.Must(ParseProperties("p", []byte("[a]\nx=1|1\ny=2|DAAAAAAAAAQB\n[b]\nx=1|2\n[a]\nx=2|AAAAAAAAAAA")))
	assert.Equal(t, string(assert.Must(formatProperties(merged))), "[a]\nx=2|AAAAAAAAAAA\ny=2|DAAAAAAAAAQB\n[b]\nx=1|2\n")
}

func TestParsePropertiesRefuses(t *testing.T) {
	t.Parallel()
	for line, text := range map[string]string{
		"[b": "closing", "x": "expected", "=1|1": "expected", "x=1|": "expected", "x=1|-1": "32-bit", "x=1|4294967296": "32-bit",
		"x=2|AAAA": "8-byte", "x=2|IAAAAAAAAAQAA": "13 characters", "x=2|IAAAAAAAAAQ=": "'='",
		"x=2|JAAAAAAAAAQA": "9 bits", "x=2|AAAAAAAAAAQA": "0 bits", "x=\x00": "NUL",
		"[b]x=1|1": `"x=1|1" follows`, "[b] # remark": "follows", "x=1|1 y=1|2": "32-bit", "x=2|AAAAAAAAAAQ": "after its last byte",
	} {
		_, err := ParseProperties("f.prop", []byte("[a]\r\n\r\n"+line))
		wantError(t, err, ErrCorrupt, text)
		wantError(t, err, ErrCorrupt, "f.prop:3: ")
	}
	_, err := ParseProperties("f.prop", []byte("x=1|1"))
	wantError(t, err, ErrCorrupt, "f.prop:1: malformed: a property before")
	_, err = ParseProperties("f.prop", []byte("[a]\r\rx=1|1\r\nx"))
	wantError(t, err, ErrCorrupt, "f.prop:4: ")
	_, err = ParseProperties("f.prop", []byte("[a]\nx=3|1"))
	wantError(t, err, ErrUnsupported, `type "3"`)
}

func sampleTable() Table {
	return Table{Columns: allColumns(), Rows: []Row{
		{Code: []byte(module), Properties: sampleProperties(), Symbols: []string{"f", "g h"}, Manifest: []byte("\x00\r\n")},
		{Code: []byte("\r\nnative")},
		{Code: []byte{}, Properties: []PropertySet{}, Symbols: []string{}, Manifest: []byte{}},
	}}
}

func readTable(t *testing.T, path string) Table {
	t.Helper()
	table, err := ReadTable(path, 0)
	if err != nil {
		t.Fatal(err)
	}
	table.Paths = nil
	return table
}

func TestTableRoundTrip(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, dir := range []string{t.TempDir(), "[out] é", "."} {
		if err := os.MkdirAll(dir, 0o777); err != nil {
			t.Fatal(err)
		}
		for _, file := range assert.Must(sampleTable().Files(dir)) {
			writeFile(t, filepath.Join(dir, file.Name), file.Data)
		}
		assert.Equal(t, readTable(t, filepath.Join(dir, "files.table")), sampleTable())
	}
	assert.Equal(t, string(assert.Must(os.ReadFile("files.table"))), "[Code|Properties|Symbols|Manifest]\n"+
		"image0.spv|image0.prop|image0.sym|image0.mnf\nimage1.bin|||\nimage2.bin|image2.prop|image2.sym|image2.mnf\n")
}

func TestTableAsPeopleSaveIt(t *testing.T) {
	t.Parallel()
	windows := func(text string) string { return "\ufeff\r\n" + strings.ReplaceAll(text, "\n", "\r\n \r\n") }
	utf16 := func(text string) string {
		return assert.Must(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().String(windows(text)))
	}
	classicMac := strings.NewReplacer("\n", "\r").Replace
	for _, save := range []func(string) string{windows, utf16, classicMac, strings.TrimSpace} {
		dir := t.TempDir()
		writeFile(t, filepath.Join(dir, "k é.spv"), []byte(module))
		writeFile(t, filepath.Join(dir, "k.prop"), []byte(save(propertyText)))
		writeFile(t, filepath.Join(dir, "k.sym"), []byte(save("f\ng\n")))
		writeFile(t, filepath.Join(dir, "table"), []byte(save("[symbols|Code|Properties]\n.\\k.sym|k é.spv|k.prop\n")))
		assert.Equal(t, readTable(t, filepath.Join(dir, "table")), Table{
			Columns: []Column{ColumnSymbols, ColumnCode, ColumnProperties},
			Rows:    []Row{{Code: []byte(module), Properties: sampleProperties(), Symbols: []string{"f", "g"}}},
		})
	}
}

func TestBlanksAroundLines(t *testing.T) {
	t.Parallel()
	padded := strings.ReplaceAll(propertyText, "\n", " \n\t")
	assert.Equal(t, assert.Must(ParseProperties("p", []byte(padded))), sampleProperties())
	assert.Equal(t, assert.Must(ParseSymbols("s", []byte("f \n\tg h\t"))), []string{"f", "g h"})

	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, "k"), []byte(module))
	writeFile(t, filepath.Join(dir, "table"), []byte(" [Code|Symbols] \n k | \n"))
	assert.Equal(t, readTable(t, filepath.Join(dir, "table")).Rows, []Row{{Code: []byte(module)}})
}

func TestCellAboveALinkedFolder(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	if err := os.MkdirAll(filepath.Join(dir, "real", "build"), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink("real/build", filepath.Join(dir, "build")); err != nil || runtime.GOOS == "windows" {
		t.Skip("needs a system that follows a link before it goes up")
	}
	writeFile(t, filepath.Join(dir, "k"), []byte("another"))
	writeFile(t, filepath.Join(dir, "real", "k"), []byte(module))
	writeFile(t, filepath.Join(dir, "build", "table"), []byte("../k"))
	assert.Equal(t, string(readTable(t, filepath.Join(dir, "build", "table")).Rows[0].Code), module)
}

func TestTableWithoutTitles(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "k", []byte(module))
	writeFile(t, "table", []byte("k|\n"))
	assert.Equal(t, assert.Must(ReadTable("table", 0)), Table{allColumns()[:2], []Row{{Code: []byte(module)}}, []string{"k"}})
}

func TestReadTableRefuses(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "k", make([]byte, 400))
	writeFile(t, "p", []byte("[a]\nbad\n"))
	for _, c := range []struct {
		table string
		class error
		text  string
	}{
		{"", ErrCorrupt, "table: malformed: the table lists no images"},
		{"\ufeff\r\n", ErrCorrupt, "no images"},
		{"[Code|Symbols]\n", ErrCorrupt, "no images"},
		{"[Code]k", ErrCorrupt, "table:1: malformed: the title line"},
		{"[Code", ErrCorrupt, "table:1: malformed: the title line"},
		{"[Code|code]", ErrCorrupt, "repeated"},
		{"[Symbols]", ErrCorrupt, "no Code column"},
		{"[Code|Extra]", ErrUnsupported, `"Extra"`},
		{"[Code|Symbols]\n\nk", ErrCorrupt, "table:3: malformed: 1 cells"},
		{"k||||", ErrCorrupt, "5 cells"},
		{"|p", ErrCorrupt, "Code cell is empty"},
		{"k\ngone", fs.ErrNotExist, `table:2: "gone"`},
		{"k|p", ErrCorrupt, "table:1: p:2: "},
		{"k\nk\nk", ErrTooLarge, "table:3: "},
	} {
		writeFile(t, "table", []byte(c.table))
		_, err := ReadTable("table", 1000)
		wantError(t, err, c.class, c.text)
	}

	elsewhere := t.TempDir()
	writeFile(t, filepath.Join(elsewhere, "k"), nil)
	writeFile(t, filepath.Join(elsewhere, "table"), []byte("k"))
	if _, err := ReadTable(filepath.Join(elsewhere, "table"), 0); err == nil || !strings.Contains(err.Error(), "could be") {
		t.Errorf("with two files for one cell: %v", err)
	}
}

func TestFilesRefuses(t *testing.T) {
	t.Parallel()
	with := func(p Property) Row { return Row{Properties: []PropertySet{{"a", []Property{p}}}} }
	for text, row := range map[string]Row{
		"symbol name":   {Symbols: []string{"a\nb"}},
		`name "a\rb"`:   {Symbols: []string{"a\rb"}},
		`name "a "`:     {Symbols: []string{"a "}},
		"set name":      {Properties: []PropertySet{{Name: "a\n"}}},
		"property name": with(Property{Name: "a=b", Type: PropertyUint32}),
		"type 0":        with(Property{Name: "a"}),
	} {
		_, err := Table{Rows: []Row{row}}.Files("")
		wantError(t, err, ErrUnsupported, text)
	}
	_, err := sampleTable().Files("a|b")
	wantError(t, err, ErrUnsupported, "folder")
	_, err = Table{Columns: []Column{ColumnCode}, Rows: sampleTable().Rows}.Files("")
	wantError(t, err, ErrCorrupt, "no column for its Properties")
	_, err = Table{Rows: []Row{with(Property{Name: "a", Type: PropertyBytes, Bytes: []byte{1}})}}.Files("")
	wantError(t, err, ErrCorrupt, "0 bits")
}

func TestFilesKeepTheWayUp(t *testing.T) {
	t.Parallel()
	for _, dir := range []string{"link/../out", "link/../out/"} {
		files := assert.Must(Table{Columns: []Column{ColumnCode}, Rows: []Row{{}}}.Files(filepath.FromSlash(dir)))
		assert.Equal(t, string(files[1].Data), "[Code]\n"+filepath.FromSlash("link/../out/")+files[0].Name+"\n")
	}
}

func TestSetNameEndsAtItsOwnBracket(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"a][b", "a] n=1|2 [b", "a[b"} {
		if sets, err := ParseProperties("p", []byte("["+name+"]\n")); err == nil {
			t.Errorf("%q was read as %v", name, sets)
		}
		if text, err := formatProperties([]PropertySet{{Name: name}}); err == nil {
			t.Errorf("%q was written as %q", name, text)
		}
	}
}
