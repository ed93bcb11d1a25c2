package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/testscript"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/awkward"
)

// scriptCommands are the commands that scripts have beside testscript's own.
// A negative OFFSET or SIZE counts from the end of the file. A test file may add more in an init function.
var scriptCommands = map[string]func(ts *testscript.TestScript, negated bool, args []string){
	"need":     action("TOOL...", need),           // skip the script unless the tools are on PATH
	"status":   action("CODE PROGRAM...", status), // exec, and want this exit code
	"cptree":   action("FROM TO", copyTree),       // copy a folder
	"awkward":  action("FOLDER", writeAwkward),    // write the awkward modules, as NAME.spv
	"flip":     action("FILE OFFSET", flip),       // invert one bit
	"truncate": action("FILE SIZE", truncate),     // cut a file, or pad it with zeros
	"bytes":    action("FILE STRING", writeBytes), // write a string with Go's escapes: '\xB5V\r\n'
	"concat":   action("OUT FILE...", concat),     // join files
	"same":     check("FILE FILE", same),          // cmp for binary files
	"cmptree":  check("FOLDER FOLDER", sameTrees), // the same names and bytes
	"smaller":  check("PATH PATH", smaller),       // the first file or folder has fewer bytes
	"files":    check("FOLDER COUNT", countFiles), // so many files, at any depth, hidden ones too
	"json":     check("FILE", isJSON),             // one valid JSON value; FILE may be stdout
}

func checkUsage(ts *testscript.TestScript, usage string, args []string) {
	if want := len(strings.Fields(usage)); len(args) < want || len(args) > want && !strings.HasSuffix(usage, "...") {
		ts.Fatalf("want arguments %s", usage)
	}
}

func action(usage string, do func(*testscript.TestScript, []string)) func(*testscript.TestScript, bool, []string) {
	return func(ts *testscript.TestScript, negated bool, args []string) {
		if checkUsage(ts, usage, args); negated {
			ts.Fatalf("this command cannot be negated")
		}
		do(ts, args)
	}
}

func check(usage string, holds func(*testscript.TestScript, []string) bool) func(*testscript.TestScript, bool, []string) {
	return func(ts *testscript.TestScript, negated bool, args []string) {
		if checkUsage(ts, usage, args); holds(ts, args) == negated {
			ts.Fatalf("want %t, got %t", !negated, negated)
		}
	}
}

// scriptTest lets testenv skip or fail a script.
type scriptTest struct {
	testing.TB
	script testscript.T
}

func (scriptTest) Helper()             {}
func (t scriptTest) Skip(args ...any)  { t.script.Skip(args...) }
func (t scriptTest) Fatal(args ...any) { t.script.Fatal(args...) }

func need(ts *testscript.TestScript, tools []string) {
	for _, tool := range tools {
		testkit.Tool(scriptTest{script: ts.Value(testKey{}).(testscript.T)}, tool)
	}
}

func status(ts *testscript.TestScript, args []string) {
	got, err := 0, ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		got = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if want := scriptNumber(ts, args[0]); got != want {
		ts.Fatalf("exit code %d, want %d", got, want)
	}
}

func scriptNumber(ts *testscript.TestScript, text string) int {
	n, err := strconv.Atoi(text)
	ts.Check(err)
	return n
}

func scriptOffset(ts *testscript.TestScript, text string, size int) int {
	n := scriptNumber(ts, text)
	if n < 0 {
		n += size
	}
	return n
}

func scriptWrite(ts *testscript.TestScript, name string, data []byte) {
	ts.Check(os.MkdirAll(filepath.Dir(ts.MkAbs(name)), 0o777))
	ts.Check(os.WriteFile(ts.MkAbs(name), data, 0o666))
}

func copyTree(ts *testscript.TestScript, args []string) {
	ts.Check(os.CopyFS(ts.MkAbs(args[1]), os.DirFS(ts.MkAbs(args[0]))))
}

func writeAwkward(ts *testscript.TestScript, args []string) {
	for _, module := range awkward.Modules() {
		scriptWrite(ts, filepath.Join(args[0], module.Name+".spv"), module.Data)
	}
}

func flip(ts *testscript.TestScript, args []string) {
	data := []byte(ts.ReadFile(args[0]))
	data[scriptOffset(ts, args[1], len(data))] ^= 1
	scriptWrite(ts, args[0], data)
}

func truncate(ts *testscript.TestScript, args []string) {
	ts.Check(os.Truncate(ts.MkAbs(args[0]), int64(scriptOffset(ts, args[1], len(ts.ReadFile(args[0]))))))
}

func writeBytes(ts *testscript.TestScript, args []string) {
	data, err := strconv.Unquote(`"` + args[1] + `"`)
	ts.Check(err)
	scriptWrite(ts, args[0], []byte(data))
}

func concat(ts *testscript.TestScript, args []string) {
	var joined bytes.Buffer
	for _, name := range args[1:] {
		joined.WriteString(ts.ReadFile(name))
	}
	scriptWrite(ts, args[0], joined.Bytes())
}

func same(ts *testscript.TestScript, args []string) bool {
	return ts.ReadFile(args[0]) == ts.ReadFile(args[1])
}

// readTree returns the files at or below a path, by relative name.
func readTree(ts *testscript.TestScript, root string) map[string]string {
	files := map[string]string{}
	root = ts.MkAbs(root)
	ts.Check(filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[strings.TrimPrefix(path, root)] = ts.ReadFile(path)
		}
		return err
	}))
	return files
}

func sameTrees(ts *testscript.TestScript, args []string) bool {
	diff := cmp.Diff(readTree(ts, args[0]), readTree(ts, args[1]))
	ts.Logf("%.2000s", diff)
	return diff == ""
}

func smaller(ts *testscript.TestScript, args []string) bool {
	var sizes [2]int
	for i := range sizes {
		for _, data := range readTree(ts, args[i]) {
			sizes[i] += len(data)
		}
	}
	ts.Logf("%d and %d bytes", sizes[0], sizes[1])
	return sizes[0] < sizes[1]
}

func countFiles(ts *testscript.TestScript, args []string) bool {
	count := len(readTree(ts, args[0]))
	ts.Logf("%d files", count)
	return count == scriptNumber(ts, args[1])
}

func isJSON(ts *testscript.TestScript, args []string) bool {
	return json.Valid([]byte(ts.ReadFile(args[0])))
}
