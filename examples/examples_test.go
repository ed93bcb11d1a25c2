// Package examples_test builds the examples with the real tools.
package examples_test

import (
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/markv/markv/internal/testkit"
)

// A project is a copy of an example.
type project struct {
	*testing.T
	dir string
}

func newProject(t *testing.T, example string, tools ...string) project {
	for _, tool := range tools {
		testkit.Tool(t, tool)
	}
	t.Parallel()
	p := project{t, filepath.Join(t.TempDir(), "my game")}
	p.must(os.CopyFS(p.dir, os.DirFS(example)))
	p.must(os.RemoveAll(p.path("build")))
	return p
}

var (
	programs   string // a folder that lasts through all the tests
	buildMarkv = sync.OnceValues(func() ([]byte, error) {
		return exec.Command("go", "build", "-C", testkit.Root(), "-o", programs, "./cmd/markv").CombinedOutput()
	})
)

func TestMain(m *testing.M) {
	var err error
	if programs, err = os.MkdirTemp("", "markv"); err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(programs)
	m.Run()
}

// markv returns the path of the command.
func (p project) markv() string {
	if said, err := buildMarkv(); err != nil {
		p.Fatalf("%v\n%s", err, said)
	}
	return filepath.Join(programs, "markv")
}

func (p project) must(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p project) path(name string) string { return filepath.Join(p.dir, name) }

func (p project) try(program string, args ...string) (string, error) {
	command := exec.Command(program, args...)
	command.Dir = p.dir
	said, err := command.CombinedOutput()
	return string(said), err
}

func (p project) run(program string, args ...string) string {
	p.Helper()
	said, err := p.try(program, args...)
	if err != nil {
		p.Fatalf("%s %q: %v\n%s", program, args, err, said)
	}
	return said
}

func (p project) read(name string) string {
	p.Helper()
	data, err := os.ReadFile(p.path(name))
	p.must(err)
	return string(data)
}

func (p project) write(name, text string) {
	p.Helper()
	time.Sleep(20 * time.Millisecond) // file times are coarse
	p.must(os.WriteFile(p.path(name), []byte(text), 0o666))
}

func (p project) edit(name, from, to string) {
	p.Helper()
	before, after, found := strings.Cut(p.read(name), from)
	if !found {
		p.Fatalf("%s has no %q", name, from)
	}
	p.write(name, before+to+after)
}

// wantRebuilt checks which of the watched files a build writes again.
func (p project) wantRebuilt(build func(), watched []string, want ...string) {
	p.Helper()
	timeOf := func(name string) time.Time {
		info, err := os.Stat(p.path(name))
		p.must(err)
		return info.ModTime()
	}
	before := map[string]time.Time{}
	for _, name := range watched {
		before[name] = timeOf(name)
	}
	build()
	got := slices.DeleteFunc(slices.Clone(watched), func(name string) bool { return timeOf(name).Equal(before[name]) })
	if !slices.Equal(got, want) {
		p.Errorf("rebuilt %q, want %q", got, want)
	}
}
