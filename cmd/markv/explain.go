package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/breakdown"
	"github.com/markv/markv/cmd/markv/internal/input"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/markv/trace"
	"github.com/markv/markv/model"
)

type explainFlags struct {
	modules moduleFlags
	coding  codingFlags
	model   string
	base    string
	over    overFlag
	format  pageFlags
}

func explainCommand(c *cli) *cobra.Command {
	var f explainFlags
	command := &cobra.Command{
		Use:   "explain (FILE | PACK NAME)",
		Short: "List each instruction of a module, stream or entry beside its bits",
		Long: `List each instruction beside its bits, and under it each symbol: its bits, its
kind, what it says, its table and any escapes. The bits add up to the stream.
Then each id is listed with the way that it got its number.

A module is encoded first: with --base, against another module, as in a pack.
For a stream or an entry of a pack, the figures are of those very bytes.`,
		Example: `  markv explain sky.frag.spv
  markv explain --model engine.mvm --html sky.html sky.frag.spv.markv
  markv explain game.mvp sky/sky.frag.spv
  markv explain --base day.frag.spv night.frag.spv`,
		Args: func(command *cobra.Command, args []string) error {
			if len(args) == 2 {
				return nil
			}
			return needArguments(1, "one module or stream, or a pack and the name of an entry")(command, args)
		},
		RunE: func(command *cobra.Command, args []string) error {
			switch {
			case f.base == "" && command.Flags().Changed("base"):
				return usagef("--base: want the path of a module or a stream")
			case f.base == input.Stdin && args[0] == input.Stdin:
				return usagef("standard input cannot be both the module and its base")
			}
			return f.run(c, args)
		},
	}
	(*modelFlag)(&f.model).register(command)
	command.Flags().StringVar(&f.base, "base", "", "encode the module against the module or stream in `FILE`")
	f.over.register(command, "read an overlay on the pack `BASE`")
	f.coding.register(command)
	f.modules.maxSize.register(command)
	f.modules.registerRewrites(command)
	f.format.register(c, command)
	return command
}

func (f *explainFlags) run(c *cli, args []string) error {
	reader, err := f.modules.reader()
	if err != nil {
		return err
	}
	m, err := f.coding.loadModel(c, modelFlag(f.model))
	if err != nil {
		return err
	}
	file, err := c.named(args[0])
	if err != nil {
		return err
	}
	job := explainJob{explainFlags: f, cli: c, reader: reader, model: m, tracer: trace.New(m)}
	if err := job.findOtherInputs(); err != nil {
		return err
	}
	if err := f.format.check(c); err != nil {
		return err
	}
	e, err := job.explain(file, args[1:])
	if err != nil {
		return err
	}
	return f.print(c, e)
}

// An explainJob is one run of the command.
type explainJob struct {
	*explainFlags
	cli    *cli
	reader input.Reader
	model  *model.Model
	tracer *trace.Tracer

	baseFile input.File   // of --base
	below    []input.File // of --over
}

// findOtherInputs finds the files of --base and --over, so that --html cannot overwrite them.
func (j *explainJob) findOtherInputs() (err error) {
	if j.base != "" {
		if j.baseFile, err = j.cli.named(j.base); err != nil {
			return fmt.Errorf("--base %w", err)
		}
	}
	j.below, err = j.over.files(j.cli)
	return err
}

// explain takes the name of an entry, or no name.
func (j *explainJob) explain(file input.File, names []string) (*breakdown.Explanation, error) {
	head, err := file.Head(j.reader.MaxSize)
	if err != nil {
		return nil, err
	}
	isPack := input.IsPack(head)
	switch {
	case isPack && len(names) == 0:
		return nil, usagef("%s is a pack, so name one of its entries too; markv list shows them, and markv stats sums them up", file)
	case !isPack && len(names) > 0:
		return nil, usagef("%s is not a pack, so it takes no name; to list one module against another, use --base", file)
	case !isPack && len(j.below) > 0:
		return nil, usagef("--over is for a pack, and %s is none", file)
	case j.base != "" && (isPack || input.IsStream(head)):
		return nil, usagef("%s is coded already, so --base does not apply", file)
	case input.IsStream(head) && j.asksForCoding():
		return nil, codedAlready(file, "a stream")
	case isPack:
		return j.explainEntry(file, filepath.ToSlash(names[0]))
	case j.base != "":
		return j.explainAgainstBase(file)
	}
	t, err := j.traceFile(file, head)
	if err != nil {
		return nil, err
	}
	return breakdown.Explain(file.String(), t), nil
}

func (j *explainJob) explainAgainstBase(file input.File) (*breakdown.Explanation, error) {
	head, err := j.baseFile.Head(j.reader.MaxSize)
	if err != nil {
		return nil, err
	}
	// --level, --strip and --renumber still apply to the module.
	if input.IsStream(head) && (j.coding.quick || j.coding.format != 0) {
		return nil, usagef("the base %s is a stream, which sets the format and the coding, so --format and --quick do not apply", j.baseFile)
	}
	base, err := j.traceFile(j.baseFile, head)
	if err != nil {
		return nil, err
	}
	module, err := j.readModule(file)
	if err != nil {
		return nil, err
	}
	t, err := base.AsBaseOf(module, markv.Level(j.coding.level))
	if err != nil {
		return nil, j.baseFile.Wrap(err)
	}
	e := breakdown.Explain(file.String(), t)
	e.Base = j.baseFile.String()
	return e, nil
}

func (j *explainJob) explainEntry(file input.File, name string) (*breakdown.Explanation, error) {
	if j.asksForCoding() {
		return nil, codedAlready(file, "a pack")
	}
	p, err := openStack(stackUpTo(j.below, file), pack.WithModel(j.model), pack.WithMaxSize(j.reader.MaxSize))
	if err != nil {
		return nil, err
	}
	defer p.Close()
	entry, err := p.Find(name)
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("no entry is named %q; markv list shows the names", name)
	}
	if err != nil {
		return nil, p.wrap(err)
	}
	limitGarbage(entry.Size)
	t, err := j.tracer.Entry(p.Reader, name)
	if err != nil {
		return nil, p.wrap(err)
	}
	base, _, err := entry.Base()
	if err != nil {
		return nil, p.wrap(err)
	}
	e := breakdown.Explain(p.files[entry.Layer()].String(), t)
	e.Entry = name
	e.Method = entry.Method.String()
	e.Base = base.Name
	return e, nil
}

func (j *explainJob) asksForCoding() bool {
	return j.reader.Strip || j.reader.Renumber || j.coding.given()
}

func codedAlready(file input.File, what string) error {
	return usagef("%s is %s already, so --format, --quick, --level, --strip and --renumber do not apply", file, what)
}

// print writes each form as it is made. A page comes without the text, which is too long to print unasked.
func (f *explainFlags) print(c *cli, e *breakdown.Explanation) error {
	if f.format.html != "" {
		if err := f.format.writePage(c, e.Page()); err != nil {
			return err
		}
	}
	switch {
	case f.format.json:
		return e.WriteJSON(c.stdout())
	case f.format.csv:
		return e.WriteCSV(c.stdout())
	case f.format.html == "":
		return e.WriteText(c.stdout())
	}
	return nil
}

// traceFile takes a module or a stream, with the head that tells which it is.
func (j *explainJob) traceFile(file input.File, head []byte) (*trace.Trace, error) {
	traceOf := j.traceModule
	if input.IsStream(head) {
		traceOf = j.traceStream
	}
	t, err := traceOf(file)
	return t, file.Wrap(err)
}

func (j *explainJob) readModule(file input.File) ([]byte, error) {
	module, err := j.reader.Read(file)
	if err != nil {
		return nil, err
	}
	j.cli.warn(module.Warning)
	limitGarbage(len(module.Data))
	return module.Data, nil
}

func (j *explainJob) traceModule(file input.File) (*trace.Trace, error) {
	module, err := j.readModule(file)
	if err != nil {
		return nil, err
	}
	return j.tracer.Encode(module, markv.Level(j.coding.level), j.coding.encoderOptions()...)
}

func (j *explainJob) traceStream(file input.File) (*trace.Trace, error) {
	stream, err := file.Stream(j.reader.MaxSize)
	if err != nil {
		return nil, err
	}
	size, err := markv.DecodedSize(stream)
	if err = cmp.Or(err, format.CheckSize(size, j.reader.MaxSize)); err != nil {
		return nil, err
	}
	limitGarbage(size)
	return j.tracer.Stream(stream)
}
