package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/markv/markv/cmd/markv/internal/roundtrip"
)

func TestFuzzSavesAFailure(t *testing.T) {
	t.Parallel()
	f := fuzzFlags{output: filepath.Join(t.TempDir(), "new")}
	failure := &roundtrip.Failure{Module: []byte("whole"), Shrunk: []byte("w"), Cause: errors.New("broken")}
	for range 2 { // the second time, the files are there already
		c := new(cli)
		err := f.save(c, failure)
		paths, _ := filepath.Glob(filepath.Join(f.output, "*"))
		if !errors.Is(err, failure.Cause) || c.failed() || len(paths) != 2 {
			t.Fatalf("saved %q, with %v", paths, err)
		}
		for i, want := range []string{"w", "whole"} {
			if got, _ := os.ReadFile(paths[i]); string(got) != want || !strings.Contains(err.Error(), paths[i]) {
				t.Errorf("%s holds %q, and the message is %q", paths[i], got, err)
			}
		}
	}
}
