package main

import (
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/markv/markv/internal/testkit"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"markv": main}) }

// TestScripts runs testdata/script/*.txtar, one file to a topic: go test -run Scripts/encode runs one.
// $SHADERS and $SOURCES are testdata/shaders and testdata/src, to be read only, and $ROOT is the repository.
// Beside testscript's own commands, scripts have those of scriptCommands.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 filepath.Join("testdata", "script"),
		Cmds:                scriptCommands,
		RequireExplicitExec: true,
		RequireUniqueNames:  true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("ROOT", testkit.Root())
			env.Setenv("SHADERS", filepath.Join(testkit.Root(), "testdata", "shaders"))
			env.Setenv("SOURCES", filepath.Join(testkit.Root(), "testdata", "src"))
			env.Values[testKey{}] = env.T()
			return nil
		},
	})
}

// testKey finds a script's own test among its values.
type testKey struct{}
