package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/input"
	"github.com/markv/markv/cmd/markv/internal/output"
	"github.com/markv/markv/cmd/markv/internal/paths"
	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/markv/pack/packer"
)

// updateFlags tie a new pack to packs that exist already: --previous, --over and --add.
type updateFlags struct {
	previous string
	over     overFlag
	add      bool
}

func (f *updateFlags) register(command *cobra.Command) {
	command.Flags().StringVar(&f.previous, "previous", "", "keep the coded bytes of what has not changed since the pack `OLD`")
	f.over.register(command, "write an overlay, with only what turns the pack `BASE` into the inputs")
	command.Flags().BoolVar(&f.add, "add", false, "with --over, remove nothing")
	command.Long += `

With --previous, the pack differs little from OLD, and is made faster. OLD may
be the output itself, and need not exist. An overlay is in format 2, and has
the model and the coding of its BASE.`
	command.Example += `
  markv pack --previous v1.mvp -o v2.mvp shaders
  markv pack --over v1.mvp -o hotfix.mvp shaders
  markv pack --over v1.mvp --add -o dlc.mvp --prefix dlc dlc-shaders`
}

func (f *updateFlags) isOverlay() bool { return len(f.over) > 0 }

// An update has the packs that updateFlags name, open.
type update struct {
	*updateFlags
	base *openPack    // with no files, unless the new pack is an overlay
	old  *pack.Reader // the previous pack, or nil
}

// open opens the packs. A fault in the base is an error, and one in the previous pack only a warning.
func (f *updateFlags) open(c *cli, options ...pack.Option) (*update, error) {
	files, err := f.over.files(c)
	if err != nil {
		return nil, err
	}
	base, err := openStack(files, options...)
	if err != nil {
		return nil, err
	}
	u := &update{updateFlags: f, base: base}
	if err = base.checkBase(); err == nil && f.previous != "" {
		err = u.openPrevious(c, options)
	}
	if err != nil {
		base.Close()
		return nil, err
	}
	return u, nil
}

// openPrevious holds the pack in memory and leaves its file unprotected, since the output may replace it.
func (u *update) openPrevious(c *cli, options []pack.Option) error {
	file, err := input.Named(u.previous)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return fmt.Errorf("--previous %w", err)
	}
	data, err := file.Read(maxPipedPack)
	if err == nil && output.IsCHeader(data[:min(len(data), input.HeadSize)]) {
		data, err = output.CHeaderData(data)
	}
	if err == nil {
		if u.isOverlay() && !isWholeHead(data) {
			options = append(slices.Clip(options), pack.WithOver(u.base.Reader))
		}
		u.old, err = pack.NewReader(bytes.NewReader(data), int64(len(data)), options...)
	}
	u.warnAfresh(c, err)
	return nil
}

// warnAfresh tells why the previous pack is of no use, unless cause is nil.
func (u *update) warnAfresh(c *cli, cause error) {
	if cause != nil {
		c.warn(fmt.Errorf("--previous %w; packing afresh", report.InFile(u.previous, cause)))
	}
}

// warnOfCase warns of each input of an addition whose name differs only in letter case from one that stays below it.
func (u *update) warnOfCase(c *cli, inputs []packer.Input) {
	if !u.add {
		return
	}
	var onWindows paths.WindowsNames
	for e, err := range u.base.Entries() {
		if err == nil {
			onWindows.Take(e.Name)
		}
	}
	for _, in := range inputs {
		if rival := onWindows.Rival(in.Name); rival != "" && rival != in.Name {
			c.warn(u.base.wrap(paths.CaseClash(rival, in.Name)))
		}
	}
}

func (u *update) packerOptions() []packer.Option {
	options := []packer.Option{packer.WithPrevious(u.old), packer.WithOver(u.base.Reader)}
	if u.add {
		options = append(options, packer.WithAdd())
	}
	return options
}

// outcome returns what the summary line adds for an update.
func (u *update) outcome(w writtenPack) string {
	switch {
	case u.isOverlay():
		return fmt.Sprintf("; over %s: %s unchanged, %s, %s removed", u.base, report.Number(w.Unchanged), w.reuse(), report.Number(w.Removed))
	case u.old != nil:
		return "; " + w.reuse()
	}
	return ""
}
