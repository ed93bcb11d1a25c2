package crashes

import (
	"testing"

	"github.com/markv/markv/internal/testkit/assert"
)

func TestKindsOfCrash(t *testing.T) {
	t.Parallel()
	const assertion = "dis: parse.c:12: main: Assertion `n > 0' failed.\n"
	for stderr, want := range map[string]string{
		"error: 12: Invalid opcode: 9999\n": "",
		"fatal error: no such file\n":       "",
		assertion:                           "",
		"==71==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x6020\n": "AddressSanitizer: heap-buffer-overflow",
		"==8==ERROR: LeakSanitizer: detected memory leaks\n":                      "LeakSanitizer: detected memory leaks",
		"WARNING: ThreadSanitizer: data race (pid=9)\n":                           "ThreadSanitizer: data race",
		"parse.c:12:7: runtime error: shift exponent 40 is too large\n":           "parse.c:12:7: runtime error",
		"thread 'main' (31) panicked at src/parse.rs:12:7:\n":                     "panicked at src/parse.rs:12:7",
		"panic: index 7\n\ngoroutine 1 [running]:\n":                              "panic",
	} {
		assert.Equal(t, crashKind("", stderr), want)
	}
	assert.Equal(t, crashKind("signal 6", assertion), "a failed assertion at parse.c:12")
	assert.Equal(t, crashKind("signal 6", "goodbye"), "signal 6")
}

func TestWindowsExceptions(t *testing.T) {
	t.Parallel()
	assert.Equal(t, windowsException(0xC0000005), "exception 0xC0000005")
	for _, ordinary := range []uint32{0, 1, 0xFFFFFFFC, 0xC000013A} {
		assert.Equal(t, windowsException(ordinary), "")
	}
}
