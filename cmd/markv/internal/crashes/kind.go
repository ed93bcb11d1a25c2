package crashes

import (
	"fmt"
	"regexp"
	"strings"
)

// faultReports match what a runtime prints when it finds a fault. It may then exit with an ordinary
// code, so the text is the only sign. Their groups are the parts that stay the same while a module shrinks.
var faultReports = []*regexp.Regexp{
	// ==71==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x602000000014
	regexp.MustCompile(`(?:ERROR|WARNING): (\w+Sanitizer: [A-Za-z -]+?)(?: on | of | \(|[^A-Za-z -]|$)`),
	// parse.c:12:7: runtime error: signed integer overflow, from UndefinedBehaviorSanitizer
	regexp.MustCompile(`(\S+:\d+:\d+: runtime error): `),
	// thread 'main' panicked at src/parse.rs:12:7, from Rust
	regexp.MustCompile(`(?m)^thread '.* (panicked at \S+:\d+)`),
	// panic: index out of range, and then a stack, from Go
	regexp.MustCompile(`(?ms)^(panic|fatal error): .*^goroutine \d+ `),
}

// failedAssertion matches glibc's "tool: parse.c:12: main: Assertion `n > 0' failed".
var failedAssertion = regexp.MustCompile(`(\S+:\d+): .*Assertion .* failed`)

// crashKind names a crash so that two of the same kind have the same name. It is empty if there was none.
// end is the signal or exception that ended the tool, if any.
func crashKind(end, stderr string) string {
	for _, pattern := range faultReports {
		if match := pattern.FindStringSubmatch(stderr); match != nil {
			return strings.TrimSpace(match[1])
		}
	}
	if match := failedAssertion.FindStringSubmatch(stderr); match != nil && end != "" {
		return "a failed assertion at " + match[1]
	}
	return end
}

// windowsException names the exception that an exit code stands for, or is empty.
// A process that does not handle one exits with its NTSTATUS. Codes such as -1 are a tool's own.
func windowsException(code uint32) string {
	const (
		errorStatus  = 0xC0000000 // in the top four bits
		breakpoint   = 0x80000003
		cxxException = 0xE06D7363
		controlC     = 0xC000013A
	)
	if code&0xF0000000 == errorStatus && code != controlC || code == breakpoint || code == cxxException {
		return fmt.Sprintf("exception 0x%08X", code)
	}
	return ""
}
