package c_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/assert"
)

// releasedCommit has the markv.h that engines have compiled in. It knows only format 1.
const releasedCommit = "5e4e36f"

// releasedFile returns a file of this folder as the released commit has it.
func releasedFile(t *testing.T, name string) []byte {
	source, err := exec.Command(testkit.Tool(t, "git"), "show", releasedCommit+":c/"+name).Output()
	if err != nil {
		t.Skipf("the released %s is in commit %s, which a shallow clone or an archive lacks: %v", name, releasedCommit, err)
	}
	return source
}

// releasedDriver builds the driver of the released commit with a markv.h, and returns its path.
func releasedDriver(t *testing.T, header []byte) string {
	folder := t.TempDir()
	must(t, os.WriteFile(filepath.Join(folder, "markv.h"), header, 0o666))
	must(t, os.Mkdir(filepath.Join(folder, "test"), 0o777))
	for _, name := range []string{"test/driver.c", "test/exercise.h", "test/files.h"} {
		must(t, os.WriteFile(filepath.Join(folder, name), releasedFile(t, name), 0o666))
	}
	return build{"cc", "-std=c99", "-O1"}.compile(t, filepath.Join(folder, "test", "driver.c"))
}

// The released driver makes every call of its markv.h, so it stands for an engine that takes today's header.
func TestReleasedProgramWorksWithThisHeader(t *testing.T) {
	t.Parallel()
	program := releasedDriver(t, assert.Must(os.ReadFile("markv.h")))
	files := smallPack(t)
	for _, e := range encodings {
		w := e.withBuiltin()
		d := startProgram(t, program, w.model)
		small := smallModules(t)
		for i, stream := range w.streams(t, small) {
			d.expect(small[i].Name, stream, small[i].Data)
		}
		d.expectPack(w.pack(t, files), w.model, files)
	}
}

func TestReleasedHeader(t *testing.T) {
	t.Parallel()
	program := releasedDriver(t, releasedFile(t, "markv.h"))
	all := modules(t)
	packs := [][]testkit.Module{nil, smallPack(t), withOtherFiles(remappedModules(t))}

	t.Run("reads what is written with no option", func(t *testing.T) {
		encodings[0].eachModel(t, func(t *testing.T, w writer) {
			d := startProgram(t, program, w.model)
			for i, stream := range w.streams(t, all) {
				d.expect(all[i].Name, stream, all[i].Data)
			}
			for _, files := range packs {
				d.expectPack(w.pack(t, files), w.model, files)
			}
		})
	})

	tooNew := []report{{labelFailed, statusMessages[format.ErrTooNew]}}
	for _, e := range encodings[1:] {
		t.Run(e.name+" is too new", func(t *testing.T) {
			d := startProgram(t, program, encodings[0].builtin())
			for _, w := range []writer{e.withBuiltin(), e.withBases(t)} {
				for i, stream := range w.streams(t, all) {
					if got := d.ask('s', stream); !slices.Equal(got, tooNew) {
						t.Errorf("%s: %v", all[i].Name, got)
					}
				}
				for _, files := range packs {
					if got := d.pack(w.pack(t, files)); !slices.Equal(got, tooNew) {
						t.Errorf("a pack of %d files: %v", len(files), got)
					}
				}
			}
		})
	}

	t.Run("a quick model is too new", func(t *testing.T) {
		d := startProgram(t, program, encodings[0].builtin())
		for _, w := range []writer{quickEncoding.withBuiltin(), quickEncoding.withBases(t)} {
			wantStatus(t, "loading it", format.ErrTooNew, d.model(w.model.Bytes()))
		}
	})
}
