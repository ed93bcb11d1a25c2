//go:build unix

package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/markv/markv/internal/testenv"
	"github.com/markv/markv/markv"
)

// manyModules fills a folder with more work than can be done before a test steps in.
func manyModules(t *testing.T, module []byte) string {
	folder := t.TempDir()
	for i := range 1000 {
		if err := os.WriteFile(filepath.Join(folder, fmt.Sprintf("%04d.spv", i)), module, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func wantOnlyWholeStreams(t *testing.T, folder string, module []byte) {
	t.Helper()
	entries, err := os.ReadDir(folder)
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		stream, _ := os.ReadFile(filepath.Join(folder, entry.Name()))
		if got, err := markv.Decode(nil, stream); !bytes.Equal(got, module) || !strings.HasSuffix(entry.Name(), ".markv") {
			t.Errorf("%s is left: %v", entry.Name(), err)
		}
	}
}

func TestInterruptionLeavesOnlyWholeFiles(t *testing.T) {
	module, out := testenv.Samples(t)[0].Data, t.TempDir()
	encode := exec.Command("markv", "encode", "--level", "best", "-j", "4", "-o", out, manyModules(t, module))
	if err := encode.Start(); err != nil {
		t.Fatal(err)
	}
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		if entries, _ := os.ReadDir(out); len(entries) > 4 {
			break
		}
	}
	if err := encode.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	if err := encode.Wait(); encode.ProcessState.Sys().(syscall.WaitStatus).Signal() != syscall.SIGTERM {
		t.Errorf("markv ended with %v, not by the signal", err)
	}
	wantOnlyWholeStreams(t, out, module)
}

func TestClosedPipeFailsAndLeavesOnlyWholeFiles(t *testing.T) {
	reader, closed, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	reader.Close()
	defer closed.Close()
	module := append(testenv.Samples(t)[0].Data, 0, 0, 0, 0) // which earns a warning
	in, out := manyModules(t, module), t.TempDir()

	data := exec.Command("markv", "encode", "-o", "-", filepath.Join(in, "0000.spv"))
	data.Stdout = closed
	if data.Run() == nil {
		t.Error("writing to a closed pipe succeeds")
	}
	warnings := exec.Command("markv", "encode", "--level", "best", "-j", "4", "-o", out, in)
	warnings.Stderr = closed
	if warnings.Run() == nil {
		t.Error("warning through a closed pipe succeeds")
	}
	wantOnlyWholeStreams(t, out, module)
}

func TestReadOnlyFolder(t *testing.T) {
	if os.Geteuid() == 0 {
		t.Skip("no folder is read-only to root")
	}
	folder, module := t.TempDir(), testenv.Samples(t)[0].Data
	path := filepath.Join(folder, "x.spv")
	if err := errors.Join(os.WriteFile(path, module, 0o666), os.Chmod(folder, 0o555)); err != nil {
		t.Fatal(err)
	}
	defer func() { _ = os.Chmod(folder, 0o755) }()
	said, err := exec.Command("markv", "encode", path).CombinedOutput()
	if want := "markv: " + path + ".markv: permission denied\n"; err == nil || string(said) != want {
		t.Errorf("got %q, %v; want %q", said, err, want)
	}
}
