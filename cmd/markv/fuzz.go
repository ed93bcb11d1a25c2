package main

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/signal"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/input"
	"github.com/markv/markv/cmd/markv/internal/output"
	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/cmd/markv/internal/roundtrip"
	"github.com/markv/markv/model"
)

// fuzzPatience is how long shrinking may take, and markv's own check of a module.
const fuzzPatience = time.Minute

type fuzzFlags struct {
	exec    execFlags
	model   modelFlag
	modules moduleFlags
	coding  codingFlags
	seed    uint64
	time    durationFlag
	output  string
}

func fuzzCommand(c *cli) *cobra.Command {
	f := fuzzFlags{time: durationFlag(10 * time.Second)}
	command := &cobra.Command{
		Use:   "fuzz [FOLDER...]",
		Short: "Hunt for a module that does not come back, or crashes another tool",
		Long: `Try generated modules, sound and damaged, and any modules given and mutants of
them. Each must come back in both formats and in the quick coding, at every
level and from a pack, and damage to its stream must be noticed. With --model,
only that model's coding is tried.

The first that fails is saved as fuzz-HASH.spv, with a shrunk copy beside it,
and the exit code is 1. Name that file to try it again. Ctrl-C ends a run early.

With --exec, run another tool on each module instead. {} in COMMAND stands for
the module's file, which is otherwise the last argument; end COMMAND with < {}
for standard input. Quotes group words, but no shell is run. A signal, a
sanitizer's report, a panic or a hang is a crash, and a plain refusal is not.
The first crash is shrunk and saved as crash-HASH.shrunk.spv.`,
		Example: `  markv fuzz
  markv fuzz --model engine.mvm --time 10m shaders
  markv fuzz --seed 7 -o failures
  markv fuzz --exec spirv-dis
  markv fuzz --exec 'spirv-opt -O {} -o {}.out' --malformed shaders`,
		RunE: func(command *cobra.Command, args []string) error {
			if !command.Flags().Changed("seed") {
				f.seed = uint64(rand.Uint32())
			}
			if err := checkExecFlags(command.Flags().Changed); err != nil {
				return err
			}
			if _, err := c.outputFolder(f.output); err != nil {
				return err
			}
			if command.Flags().Changed("exec") {
				return f.runExec(c, args)
			}
			return f.run(c, args)
		},
	}
	command.Flags().Uint64Var(&f.seed, "seed", 0, "choose the modules by `N`, to repeat a run (default random)")
	command.Flags().Var(&f.time, "time", "stop after this long")
	command.Flags().StringVarP(&f.output, "output", "o", ".", "save a failing module in `FOLDER`")
	f.coding.format.register(command, "try only the Markov coding in format `N`, 1 or 2")
	f.coding.registerQuick(command, "try only the quick coding")
	f.exec.register(command)
	f.model.register(command)
	f.modules.register(command)
	f.modules.unwrap.register(c, command, unwrapUsage)
	return command
}

func (f *fuzzFlags) run(c *cli, args []string) error {
	m, err := f.coding.loadModel(c, f.model)
	if err != nil {
		return err
	}
	run := roundtrip.FuzzRun{
		Sequence: roundtrip.Sequence{Seed: f.seed, Samples: f.samples(c, args)},
		Workers:  int(f.modules.workers),
		Patience: fuzzPatience,
		NewCheck: func() roundtrip.Check { return roundtrip.NewCheck(f.encodings(m)...) },
	}
	if c.failed() {
		return nil
	}
	c.printf("Fuzzing with seed %d for %s.\n", f.seed, &f.time)

	ctx, stopListening := signal.NotifyContext(context.Background(), os.Interrupt)
	ctx, cancel := context.WithTimeout(ctx, time.Duration(f.time))
	defer cancel()
	context.AfterFunc(ctx, stopListening) // a second Ctrl-C does not wait
	go showTime(ctx, c.startProgress("fuzzing", 0), time.Duration(f.time))
	tried, failure, err := run.Search(ctx)
	c.endProgress()
	switch {
	case err != nil:
		return err
	case failure != nil:
		return f.save(c, failure)
	}
	c.printf("%s tried, and none failed.\n", report.Count(tried, "module"))
	return nil
}

// encodings returns those to try: all that the flags leave open.
func (f *fuzzFlags) encodings(m *model.Model) []roundtrip.Encoding {
	switch {
	case m.IsQuick():
		return []roundtrip.Encoding{{Model: m, Version: 2}}
	case f.coding.format != 0:
		return []roundtrip.Encoding{{Model: m, Version: int(f.coding.format)}}
	}
	encodings := []roundtrip.Encoding{{Model: m, Version: 1}, {Model: m, Version: 2}}
	if f.model == "" {
		encodings = append(encodings, roundtrip.Encoding{Model: model.BuiltinQuick(), Version: 2})
	}
	return encodings
}

// samples reads each module once, to report the bad files, and leaves them on disk until they are needed.
func (f *fuzzFlags) samples(c *cli, args []string) (samples []func() ([]byte, error)) {
	reader := input.Reader{MaxSize: int(f.modules.maxSize), CanUnwrap: true}
	for file := range c.readModules(c.find(args, f.modules.search()), f.modules.workers, reader) {
		samples = append(samples, func() ([]byte, error) {
			module, err := reader.Read(file)
			return module.Data, err
		})
	}
	return samples
}

func showTime(ctx context.Context, bar *progress, total time.Duration) {
	for start := time.Now(); ctx.Err() == nil; time.Sleep(progressInterval) {
		bar.set(int(time.Since(start)/progressInterval), int(total/progressInterval))
	}
}

// save saves a failure, and returns it as an error.
func (f *fuzzFlags) save(c *cli, failure *roundtrip.Failure) error {
	var saved []string
	keep := func(module []byte, suffix string) {
		if path, ok := f.keep(c, fmt.Sprintf("fuzz-%.6x%s", sha256.Sum256(failure.Module), suffix), module); ok {
			saved = append(saved, path)
		}
	}
	if keep(failure.Module, ".spv"); failure.Shrunk != nil {
		keep(failure.Shrunk, ".shrunk.spv")
	}
	if len(saved) == 0 {
		return fmt.Errorf("a module failed, and could not be saved: %w", failure.Cause)
	}
	return fmt.Errorf("a module failed: %w; see %s", failure.Cause, strings.Join(saved, " and "))
}

// keep writes a module into the output folder, and reports whether it is there, now or from an earlier run.
func (f *fuzzFlags) keep(c *cli, name string, module []byte) (path string, ok bool) {
	path = output.Below(f.output, name)
	err := c.outputs.Write(path, output.Binary, module)
	if err == nil || errors.Is(err, output.ErrExists) || errors.Is(err, output.ErrIsInput) {
		return path, true
	}
	c.fail(err)
	return "", false
}
