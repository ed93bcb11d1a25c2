// Package c_test holds markv.h to the Go decoder. It builds C programs and talks to them; there is no cgo.
package c_test

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/model"
)

// A build is a compiler and its flags.
type build []string

const clang = "clang-22"

var (
	sanitizers = []string{"-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"}
	optimised  = build{"cc", "-std=c99", "-O2"}
	sanitized  = append(build{clang, "-std=c99", "-O1"}, sanitizers...)
)

var (
	programFolder string
	programs      sync.Map // from a command line to the func() (string, error) that runs it once
)

func TestMain(m *testing.M) {
	var err error
	if programFolder, err = os.MkdirTemp("", "markv-c"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(programFolder)
	m.Run()
}

// compile builds a source file, once for all tests, and returns the path of the result.
func (b build) compile(t *testing.T, source string) string {
	t.Helper()
	compiler := testkit.Tool(t, b[0])
	watchSources(t)
	arguments := append(slices.Clone(b[1:]), source)
	once, _ := programs.LoadOrStore(fmt.Sprint(compiler, arguments), sync.OnceValues(func() (string, error) {
		folder, err := os.MkdirTemp(programFolder, "")
		if err != nil {
			return "", err
		}
		path := filepath.Join(folder, "program")
		if out, err := exec.Command(compiler, append(arguments, "-o", path)...).CombinedOutput(); err != nil {
			return "", fmt.Errorf("%s %s: %w\n%s", b[0], arguments, err, out)
		}
		return path, nil
	}))
	path, err := once.(func() (string, error))()
	must(t, err)
	return path
}

// watchSources looks at the C files, so that go test forgets its cached result when one changes.
func watchSources(t *testing.T) {
	for _, folder := range []string{".", "test", "bench"} {
		_, err := os.ReadDir(folder)
		must(t, err)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A report is one thing that a decoder found. The labels are those of test/exercise.h.
type report struct {
	label byte
	data  string
}

const (
	labelFailed = 'e'
	labelLoaded = 'm'
	labelData   = 'd'
	labelZstd   = 'z'
	labelName   = 'n'
	labelKey    = 'k'
	labelValue  = 'v'
	labelFound  = 'f'
	labelEnd    = '.'
)

func (r report) String() string {
	return fmt.Sprintf("%c %.40q (%d bytes)", r.label, r.data, len(r.data))
}

// A driver is a running test/driver.c.
type driver struct {
	t   *testing.T
	in  io.Writer
	out *bufio.Reader
}

// startDriver starts a driver with a model loaded, and stops it when the test ends.
func startDriver(t *testing.T, b build, m *model.Model) *driver {
	t.Helper()
	// The sanitizers take long to build and to run. Without them the two decoders are still compared.
	if slices.Equal(b, sanitized) && !testkit.SlowWanted() {
		b = optimised
	}
	return startProgram(t, b.compile(t, "test/driver.c"), m)
}

// startProgram is startDriver for a driver that has been built.
func startProgram(t *testing.T, path string, m *model.Model) *driver {
	t.Helper()
	var stderr strings.Builder
	command := exec.Command(path)
	command.Stderr = &stderr
	in, err := command.StdinPipe()
	must(t, err)
	out, err := command.StdoutPipe()
	must(t, err)
	must(t, command.Start())
	t.Cleanup(func() {
		in.Close()
		if err := command.Wait(); err != nil {
			t.Errorf("the driver: %v\n%s", err, &stderr)
		}
	})
	d := &driver{t, in, bufio.NewReader(out)}
	if got := d.model(m.Bytes()); got != loaded(m) {
		t.Fatalf("loading the model: %v", got)
	}
	return d
}

func loaded(m *model.Model) report {
	return report{labelLoaded, string(binary.LittleEndian.AppendUint32(nil, m.ID()))}
}

func (d *driver) model(file []byte) report    { return d.ask('m', file)[0] }
func (d *driver) stream(stream []byte) report { return d.ask('s', stream)[0] }
func (d *driver) pack(file []byte) []report   { return d.ask('p', file) }

func (d *driver) ask(label byte, file []byte) (reports []report) {
	d.t.Helper()
	_, err := d.in.Write(append(binary.LittleEndian.AppendUint32([]byte{label}, uint32(len(file))), file...))
	must(d.t, err)
	for {
		var head [5]byte
		_, err := io.ReadFull(d.out, head[:])
		must(d.t, err)
		if head[0] == labelEnd {
			return reports
		}
		var data bytes.Buffer
		_, err = io.CopyN(&data, d.out, int64(binary.LittleEndian.Uint32(head[1:])))
		must(d.t, err)
		reports = append(reports, report{head[0], data.String()})
	}
}

// expect checks that a stream decodes to a module.
func (d *driver) expect(name string, stream, module []byte) {
	d.t.Helper()
	if got, want := d.stream(stream), (report{labelData, string(module)}); got != want {
		d.t.Errorf("%s: got %v, want %v", name, got, want)
	}
}
