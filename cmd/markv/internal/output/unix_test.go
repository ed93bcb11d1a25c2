//go:build unix

package output

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

// TestMain lets the test binary be a program that stalls in the middle of a file.
func TestMain(m *testing.M) {
	if path := os.Getenv("MARKV_TEST_STALL"); path != "" {
		err := (&Files{Overwrite: true}).Stream(path, Binary, func(w io.Writer) error {
			_, err := w.Write(make([]byte, 1<<20))
			fmt.Println("stalled")
			time.Sleep(time.Minute)
			return err
		})
		fmt.Println("not interrupted:", err)
		return
	}
	m.Run()
}

func TestASignalRemovesTheUnfinishedFile(t *testing.T) {
	// A child inherits ignored signals, as in a background job, but not handled ones.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGINT, syscall.SIGHUP)
	defer signal.Reset()
	for _, s := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		folder := t.TempDir()
		must(t, os.WriteFile(filepath.Join(folder, "x"), []byte("old"), 0o666))
		child := exec.Command(os.Args[0])
		child.Env = append(os.Environ(), "MARKV_TEST_STALL="+filepath.Join(folder, "x"))
		said, err := child.StdoutPipe()
		must(t, err)
		must(t, child.Start())
		_, err = bufio.NewReader(said).ReadString('\n')
		must(t, err)
		must(t, child.Process.Signal(s))
		if err := child.Wait(); child.ProcessState.Sys().(syscall.WaitStatus).Signal() != s {
			t.Errorf("after %v the program ended with %v", s, err)
		}
		wantFiles(t, folder, map[string]string{"x": "old"})
	}
}

func TestReplacingKeepsTheLinkAndThePermissions(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	real, link := filepath.Join(folder, "real"), filepath.Join(folder, "link")
	must(t, os.WriteFile(real, []byte("old"), 0o600))
	must(t, os.Symlink("real", link))
	must(t, (&Files{Overwrite: true}).Write(link, Binary, []byte("new")))
	wantFiles(t, folder, map[string]string{"real": "new", "link": "new"})
	if info, err := os.Stat(real); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("got %v, %v", info, err)
	}
}

func TestANewFileObeysTheUmask(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0o027))
	path := filepath.Join(t.TempDir(), "x")
	must(t, new(Files).Write(path, Binary, nil))
	if info, err := os.Stat(path); err != nil || info.Mode().Perm() != 0o640 {
		t.Errorf("got %v, %v", info, err)
	}
}
