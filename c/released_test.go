package c_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/testkit"
)

// releasedCommit has the markv.h that engines have compiled in. It knows only format 1.
const releasedCommit = "5e4e36f"

// releasedDriver builds the driver of the released commit, and returns its path.
func releasedDriver(t *testing.T) string {
	git := testkit.Tool(t, "git")
	folder := t.TempDir()
	must(t, os.Mkdir(filepath.Join(folder, "test"), 0o777))
	for _, name := range []string{"markv.h", "test/driver.c", "test/exercise.h", "test/files.h"} {
		source, err := exec.Command(git, "show", releasedCommit+":c/"+name).Output()
		if err != nil {
			t.Skipf("the released header is in commit %s, which a shallow clone or an archive lacks: %v", releasedCommit, err)
		}
		must(t, os.WriteFile(filepath.Join(folder, name), source, 0o666))
	}
	return build{"cc", "-std=c99", "-O1"}.compile(t, filepath.Join(folder, "test", "driver.c"))
}

func TestReleasedHeader(t *testing.T) {
	t.Parallel()
	program := releasedDriver(t)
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
