//go:build !unix

package crashes

import (
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

var endingSignals = []os.Signal{os.Interrupt, syscall.SIGTERM}

func runToEnd(process *exec.Cmd) error { return process.Run() }

// killTree kills a process, and its children too where Windows' taskkill can.
func killTree(root *os.Process) error {
	if exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(root.Pid)).Run() == nil {
		return nil
	}
	return root.Kill()
}

// fatalEnd names the exception that ended a process, or is empty.
func fatalEnd(state *os.ProcessState) string { return windowsException(uint32(state.ExitCode())) }
