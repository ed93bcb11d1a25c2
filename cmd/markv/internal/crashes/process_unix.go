//go:build unix

package crashes

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"syscall"
)

var endingSignals = []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT}

// runToEnd runs a process, and then kills the children that it has left. They share a
// process group of their own, which also keeps the terminal's Ctrl-C from looking like a crash.
func runToEnd(process *exec.Cmd) error {
	process.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := process.Start(); err != nil {
		return err
	}
	err := process.Wait()
	_ = killTree(process.Process) // fails if none is left
	return err
}

func killTree(leader *os.Process) error { return syscall.Kill(-leader.Pid, syscall.SIGKILL) }

// faultSignals are those that a program brings on itself.
var faultSignals = []syscall.Signal{syscall.SIGILL, syscall.SIGTRAP, syscall.SIGABRT, syscall.SIGBUS, syscall.SIGFPE, syscall.SIGSEGV}

// fatalEnd names the signal that ended a process, or is empty.
func fatalEnd(state *os.ProcessState) string {
	// A script that wraps the tool exits with 128 more than the signal.
	signal := syscall.Signal(state.ExitCode() - 128)
	if status := state.Sys().(syscall.WaitStatus); status.Signaled() {
		signal = status.Signal()
	} else if !slices.Contains(faultSignals, signal) {
		return ""
	}
	return fmt.Sprintf("signal %d (%v)", int(signal), signal)
}
