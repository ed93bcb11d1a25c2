//go:build unix

package crashes

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/markv/markv/internal/testkit/assert"
)

// scriptTool returns a tool that is a shell script, with the module's file in $0.
func scriptTool(script string) Tool {
	return Tool{Command: Command{words: []string{"sh", "-c", script, placeholder}}, Timeout: time.Minute}
}

func TestHowARunEnds(t *testing.T) {
	t.Parallel()
	for script, want := range map[string]outcome{
		`grep -q words "$0"`: {accepted: true},
		"exit 1":             {},
		"exit 252":           {},
		"kill -KILL $$":      {crash: "signal 9 (killed)"},
		"exit 139":           {crash: "signal 11 (segmentation fault)"},
		"echo 'a.c:1:2: runtime error: overflow' >&2":                               {crash: "a.c:1:2: runtime error"},
		"yes | head -c 300000 >&2; echo 'ERROR: AddressSanitizer: SEGV' >&2; false": {crash: "AddressSanitizer: SEGV"},
	} {
		got, err := scriptTool(script).run(t.Context(), []byte("words"))
		if err != nil || got.accepted != want.accepted || got.crash != want.crash || len(got.stderr) > tailSize {
			t.Errorf("%s: accepted %t, crash %q, %v", script, got.accepted, got.crash, err)
		}
	}
}

func TestNothingIsLeftBehind(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name, end, crash string
		timeout          time.Duration
		interrupt        bool
	}{
		{name: "exit", end: "exit", timeout: time.Minute},
		{name: "hang", end: "wait", timeout: time.Second, crash: "no end after 1s"},
		{name: "interrupt", end: "wait", timeout: time.Minute, interrupt: true},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			// The tool and its child hold a pipe, which ends only when both are gone.
			pipe := filepath.Join(t.TempDir(), "pipe")
			assert.NoError(t, syscall.Mkfifo(pipe, 0o600))
			tool := scriptTool(fmt.Sprintf(`exec >%s 2>&1; sleep 100 & touch "$0.out"; echo "$0"; %s`, quoted(pipe), c.end))
			tool.Timeout = c.timeout
			ctx, interrupt := context.WithCancel(t.Context())
			defer interrupt()
			ended := make(chan outcome)
			go func() {
				end, _ := tool.run(ctx, nil)
				ended <- end
			}()

			printed := assert.Must(os.Open(pipe))
			defer printed.Close()
			_ = printed.SetDeadline(time.Now().Add(30 * time.Second)) // not every system can
			path := make([]byte, 4096)
			path = path[:assert.Must(printed.Read(path))]
			if c.interrupt {
				interrupt()
			}
			assert.Equal(t, (<-ended).crash, c.crash)
			if _, err := io.ReadAll(printed); err != nil {
				t.Errorf("the tool's child is still there: %v", err)
			}
			if _, err := os.Stat(filepath.Dir(string(path))); !os.IsNotExist(err) {
				t.Errorf("the folder of %s is still there: %v", path, err)
			}
		})
	}
}

func TestTheFirstCrashWinsAmongWorkers(t *testing.T) {
	t.Parallel()
	search := Search{
		Tool:    scriptTool(`case $(cat "$0") in 0|1) ;; 2) exit 1;; 3) sleep 0.2; exit 134;; *) exit 139;; esac`),
		Module:  func(n int64) ([]byte, error) { return fmt.Append(nil, n), nil },
		Workers: 4,
		Time:    time.Minute,
	}
	result := assert.Must(search.Run(t.Context()))
	assert.Equal(t, string(result.Crash.Module), "3")
	assert.Equal(t, result.Accepted, 2)
}

func TestShrinkingKeepsTheKindOfCrash(t *testing.T) {
	t.Parallel()
	tool := scriptTool(`grep -q 'x.*y' "$0" && exit 139; exit 134`)
	crash := &Crash{Module: []byte("head..x...y.."), Kind: "signal 11 (segmentation fault)"}
	smallest, repeats := tool.Shrink(t.Context(), crash)
	if string(smallest) != "headxy" || !repeats {
		t.Errorf("shrunk to %q, and repeats is %t", smallest, repeats)
	}
	if same, repeats := scriptTool("true").Shrink(t.Context(), crash); repeats || !strings.HasSuffix(string(same), "y..") {
		t.Errorf("with no crash, shrunk to %q, and repeats is %t", same, repeats)
	}
}
