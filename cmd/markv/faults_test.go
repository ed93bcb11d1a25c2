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

	"github.com/markv/markv/internal/testkit"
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
	module, out := testkit.Samples(t)[0].Data, t.TempDir()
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
	t.Parallel()
	reader, closed, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	reader.Close()
	defer closed.Close()
	module := append(testkit.Samples(t)[0].Data, 0, 0, 0, 0) // which earns a warning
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

// unprivileged returns what runs markv as a user who has to obey permissions, and a folder that this user can read.
func unprivileged(t *testing.T) (command func(args ...string) *exec.Cmd, folder string) {
	program, err := os.ReadFile(testkit.Tool(t, "markv"))
	if err != nil {
		t.Fatal(err)
	}
	// The folders of the test binary and of t.TempDir are closed to other users.
	if folder, err = os.MkdirTemp("", "markv"); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(folder) })
	path := filepath.Join(folder, "markv")
	if err := errors.Join(os.WriteFile(path, program, 0o755), os.Chmod(path, 0o755), os.Chmod(folder, 0o755)); err != nil {
		t.Fatal(err)
	}
	return func(args ...string) *exec.Cmd {
		child := exec.Command(path, args...)
		if child.Dir = folder; os.Geteuid() == 0 {
			const nobody = 65534
			child.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
		}
		return child
	}, folder
}

func TestReadOnlyFolder(t *testing.T) {
	t.Parallel()
	command, folder := unprivileged(t)
	locked := filepath.Join(folder, "locked")
	old := filepath.Join(locked, "old")
	if err := errors.Join(os.Mkdir(locked, 0o755), os.WriteFile(old, []byte("precious"), 0o666), os.Chmod(locked, 0o555)); err != nil {
		t.Fatal(err)
	}
	defer func() { _ = os.Chmod(locked, 0o755) }()
	for _, verb := range []string{"encode", "pack"} {
		for _, out := range []string{"locked/new", "locked/old", "locked/below/new"} {
			child := command(verb, "-f", "-o", out, "-")
			child.Stdin = bytes.NewReader(testkit.Samples(t)[0].Data)
			said, err := child.CombinedOutput()
			if want := "markv: " + out + ": permission denied\n"; err == nil || string(said) != want {
				t.Errorf("%s gave %q, %v; want %q", verb, said, err, want)
			}
		}
	}
	entries, _ := os.ReadDir(locked)
	if kept, _ := os.ReadFile(old); len(entries) != 1 || string(kept) != "precious" {
		t.Errorf("the folder has %v, and the old file %q", entries, kept)
	}
}
