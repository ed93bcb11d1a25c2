package main

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os/signal"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/crashes"
	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/cmd/markv/internal/roundtrip"
)

// execFlags are the flags with which fuzz tries another tool in place of markv.
type execFlags struct {
	command   string
	timeout   durationFlag
	malformed bool
}

func (f *execFlags) register(command *cobra.Command) {
	f.timeout = durationFlag(5 * time.Second)
	flags := command.Flags()
	flags.StringVar(&f.command, "exec", "", "hunt for a crash of `COMMAND`, in which {} is the module's file")
	flags.Var(&f.timeout, "timeout", "with --exec, count a run that takes this long as a hang")
	flags.BoolVar(&f.malformed, "malformed", false, "with --exec, also generate damaged and big-endian modules")
}

// checkExecFlags refuses the flags that would do nothing, with --exec or without it.
func checkExecFlags(given func(flag string) bool) error {
	for _, flag := range []string{"timeout", "malformed"} {
		if given(flag) && !given("exec") {
			return usagef("--%s needs --exec", flag)
		}
	}
	for _, flag := range []string{"format", "quick", "model"} {
		if given(flag) && given("exec") {
			return usagef("--%s cannot go with --exec, which codes nothing", flag)
		}
	}
	return nil
}

// tool returns the tool that the flags name, or an error if it cannot be run.
func (f *execFlags) tool() (crashes.Tool, error) {
	command, err := crashes.ParseCommand(f.command)
	if err != nil {
		return crashes.Tool{}, usagef("--exec: %w", err)
	}
	if f.timeout == 0 {
		return crashes.Tool{}, usagef("--timeout must be more than 0")
	}
	tool := crashes.Tool{Command: command, Timeout: time.Duration(f.timeout)}
	return tool, tool.Find()
}

func (f *fuzzFlags) runExec(c *cli, args []string) error {
	tool, err := f.exec.tool()
	if err != nil {
		return err
	}
	modules := roundtrip.Sequence{Seed: f.seed, Samples: f.samples(c, args), Parsable: !f.exec.malformed}
	if c.failed() {
		return nil
	}
	search := crashes.Search{Tool: tool, Module: modules.Module, Workers: int(f.modules.workers), Time: time.Duration(f.time)}
	name := report.Escape(tool.Program())
	c.printf("Fuzzing %s with seed %d for %s.\n", name, f.seed, &f.time)

	ctx, stop := untilInterrupt()
	go showTime(ctx, c.startProgress("fuzzing", 0), search.Time)
	result, err := search.Run(ctx)
	stop()
	c.endProgress()
	if err != nil {
		return err
	}
	c.printf("%s tried, of which %s accepted %s (%s).\n", report.Count(result.Tried, "module"), name,
		report.Number(result.Accepted), report.Percent(result.Accepted, max(result.Tried, 1)))
	if result.Crash != nil {
		return f.reportCrash(c, tool, result.Crash)
	}
	c.printf("None crashed it.\n")
	if result.Tried > 0 && result.Accepted == 0 { // as when an argument is mistyped
		c.warn(refusedAll(tool, result.Refusal))
	}
	return nil
}

// refusedAll words the warning for a tool that accepted nothing. stderr is that of one refusal.
func refusedAll(tool crashes.Tool, stderr string) error {
	complaint, _, _ := strings.Cut(strings.TrimSpace(stderr), "\n")
	if complaint == "" {
		return fmt.Errorf("%s refused every module; run it by hand to see why", tool.Program())
	}
	return fmt.Errorf("%s refused every module, one of them with %.200q", tool.Program(), complaint)
}

// untilInterrupt returns a context that Ctrl-C or the like ends. A second Ctrl-C ends markv.
func untilInterrupt() (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(context.Background(), crashes.Interrupts()...)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

// reportCrash shrinks and saves the module, says how to repeat the crash, and returns it as an error.
func (f *fuzzFlags) reportCrash(c *cli, tool crashes.Tool, crash *crashes.Crash) error {
	c.printf("Shrinking a module of %s for up to %v. Ctrl-C keeps what is reached.\n", report.Count(len(crash.Module), "byte"), fuzzPatience)
	ctx, stop := untilInterrupt()
	ctx, cancel := context.WithTimeout(ctx, fuzzPatience)
	smallest, repeats := tool.Shrink(ctx, crash)
	if !repeats && ctx.Err() == nil {
		c.warn(fmt.Errorf("%s did not crash in that way a second time", tool.Program()))
	}
	cancel()
	stop()

	// Each file is named after its own bytes, as two tools may shrink one module differently.
	var last string
	keep := func(module []byte, suffix string) {
		if path, ok := f.keep(c, fmt.Sprintf("crash-%.6x%s", sha256.Sum256(module), suffix), module); ok {
			c.printf("Saved %s, of %s.\n", report.Escape(path), report.Count(len(module), "byte"))
			last = path
		}
	}
	keep(crash.Module, ".spv")
	if len(smallest) < len(crash.Module) {
		keep(smallest, ".shrunk.spv")
	}
	if last != "" {
		c.printf("To repeat the crash:\n  %s\n", report.Escape(tool.Line(last)))
	}
	return fmt.Errorf("%s crashed: %s", tool.Program(), crash.Kind)
}
