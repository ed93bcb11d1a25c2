package c_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/markv/markv/internal/testkit"
)

func TestThreadsShareAModelAndAPack(t *testing.T) {
	t.Parallel()
	testkit.Slow(t, "builds the library with ThreadSanitizer")
	const threads = 4 // as in test/threads.c
	program := build{clang, "-std=c99", "-g", "-fsanitize=thread", "-pthread"}.compile(t, "test/threads.c")
	files := append(everyNth(smallModules(t), 20), remappedVariants(t)...)
	total := 0
	for _, file := range files {
		total += len(file.Data)
	}
	eachEncoding(t, func(t *testing.T, e encoding) {
		w, folder := e.withBases(t), t.TempDir()
		modelPath, packPath := filepath.Join(folder, "model"), filepath.Join(folder, "pack")
		must(t, os.WriteFile(modelPath, w.model.Bytes(), 0o666))
		must(t, os.WriteFile(packPath, w.pack(t, files), 0o666))
		said, err := exec.Command(program, modelPath, packPath).CombinedOutput()
		if err != nil || string(said) != strings.Repeat(fmt.Sprintln(total), threads) {
			t.Errorf("each thread should read %d bytes: %v\n%s", total, err, said)
		}
	})
}
