package main

import (
	"bytes"
	"errors"
	"maps"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/input"
	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/markv/pack"
)

type diffFlags struct {
	packReadFlags
	asJSON bool
}

func diffCommand(c *cli) *cobra.Command {
	var f diffFlags
	command := &cobra.Command{
		Use:   "diff [--json] OLD NEW",
		Short: "Name the entries that were added, removed and changed",
		Long: `Name each entry that NEW adds to OLD, removes or changes, with its size in
both and what it takes in NEW. An entry has changed if its bytes or attributes
have, however it is coded. The exit code is 0 even if the packs differ.

An overlay is read on the packs that --over names. If NEW was not made over
those, it is read on OLD.`,
		Example: `  markv diff v1.mvp v2.mvp
  markv diff v1.mvp hotfix.mvp
  markv diff --json --over v1.mvp hotfix.mvp hotfix2.mvp`,
		Args: needArguments(2, "an old pack and a new one"),
		RunE: func(_ *cobra.Command, args []string) error { return f.run(c, args[0], args[1]) },
	}
	registerJSON(command, &f.asJSON)
	f.register(command)
	return command
}

func (f *diffFlags) run(c *cli, oldPath, newPath string) error {
	below, options, err := f.prepare(c)
	if err != nil {
		return err
	}
	before, err := openSide(c, oldPath, options, below)
	if err != nil {
		return err
	}
	defer before.Close()
	after, err := openSide(c, newPath, options, below, before.files)
	if err != nil {
		return err
	}
	defer after.Close()

	// What is hidden by damage would seem to be added or removed, so any failure leaves no report.
	differences, err := compare(c, before, after)
	if err != nil || c.failed() {
		return err
	}
	if f.asJSON {
		return c.printJSON(differences)
	}
	printDifferences(c, differences)
	return nil
}

// A side is one of the two stacks that are compared.
type side struct {
	*openPack
	entries map[string]pack.Entry
}

// openSide opens a whole pack alone, and an overlay on the first of stacks that it fits.
func openSide(c *cli, path string, options []pack.Option, stacks ...[]input.File) (side, error) {
	file, err := c.named(path)
	if err != nil {
		return side{}, err
	}
	if isWholePack(file) {
		stacks = [][]input.File{nil}
	}
	var p *openPack
	for _, below := range stacks {
		p, err = openStack(stackUpTo(below, file), options...)
		if !errors.Is(err, pack.ErrWrongBase) {
			break
		}
	}
	if err != nil {
		return side{}, err
	}
	entries, err := p.choose(c, nil)
	if err != nil {
		p.Close()
		return side{}, err
	}
	s := side{p, make(map[string]pack.Entry, len(entries))}
	for _, e := range entries {
		s.entries[e.Name] = e
	}
	return s, nil
}

// A difference is an entry that is not the same on both sides. A side that lacks it has no sizes.
type difference struct {
	Name          string   `json:"name"`
	NameBase64    []byte   `json:"name_base64,omitempty"` // if JSON cannot hold the name
	Status        string   `json:"status"`
	Changed       []string `json:"changed,omitempty"`
	OldSize       *int     `json:"old_size,omitempty"`
	NewSize       *int     `json:"new_size,omitempty"`
	OldPackedSize *int64   `json:"old_packed_size,omitempty"`
	NewPackedSize *int64   `json:"new_packed_size,omitempty"`
}

const (
	statusAdded   = "added"
	statusRemoved = "removed"
	statusChanged = "changed"
)

// compare returns the differences in order of name.
func compare(c *cli, before, after side) ([]difference, error) {
	either := maps.Clone(before.entries)
	maps.Copy(either, after.entries)
	names := slices.Sorted(maps.Keys(either))
	rewritten, err := rewrittenEntries(c, names, before, after)
	if err != nil {
		return nil, err
	}

	differences := []difference{}
	for _, name := range names {
		d := difference{Name: name, Status: statusChanged}
		if !utf8.ValidString(name) {
			d.NameBase64 = []byte(name)
		}
		was, inOld := before.entries[name]
		if inOld {
			d.OldSize = new(was.Size)
			d.OldPackedSize = new(was.PackedSize)
		} else {
			d.Status = statusAdded
		}
		is, inNew := after.entries[name]
		if inNew {
			d.NewSize = new(is.Size)
			d.NewPackedSize = new(is.PackedSize)
		} else {
			d.Status = statusRemoved
		}
		if inOld && inNew {
			if was.Size != is.Size || rewritten[name] {
				d.Changed = append(d.Changed, "content")
			}
			if !slices.EqualFunc(before.attributes(c, was), after.attributes(c, is), sameAttribute) {
				d.Changed = append(d.Changed, "attributes")
			}
		}
		if d.Status != statusChanged || len(d.Changed) > 0 {
			differences = append(differences, d)
		}
	}
	return differences, nil
}

// rewrittenEntries finds the entries that have one size on both sides, but other bytes.
// Those that both sides take from the same file need no decoding.
func rewrittenEntries(c *cli, names []string, before, after side) (map[string]bool, error) {
	var olds, news []pack.Entry
	for _, name := range names {
		was, inOld := before.entries[name]
		is, inNew := after.entries[name]
		if inOld && inNew && was.Size == is.Size && !os.SameFile(before.files[was.Layer()].Info, after.files[is.Layer()].Info) {
			olds = append(olds, was)
			news = append(news, is)
		}
	}
	oldDigests, err := before.digests(c, olds)
	if err != nil {
		return nil, err
	}
	newDigests, err := after.digests(c, news)
	rewritten := make(map[string]bool, len(olds))
	for _, e := range olds {
		rewritten[e.Name] = oldDigests[e.Name] != newDigests[e.Name]
	}
	return rewritten, err
}

// attributes returns an entry's attributes, and reports damage to them.
func (s side) attributes(c *cli, e pack.Entry) []pack.Attribute {
	attributes, err := e.Attributes()
	c.fail(s.wrap(err))
	return attributes
}

func sameAttribute(a, b pack.Attribute) bool { return a.Key == b.Key && bytes.Equal(a.Value, b.Value) }

func printDifferences(c *cli, differences []difference) {
	rows := [][]string{{"status", "old", "new", "packed", "name"}}
	counts := map[string]int{}
	for _, d := range differences {
		counts[d.Status]++
		status := d.Status
		if len(d.Changed) > 0 {
			status += " " + strings.Join(d.Changed, ",")
		}
		rows = append(rows, []string{status, sizeCell(d.OldSize), sizeCell(d.NewSize), sizeCell(d.NewPackedSize), d.Name})
	}
	if len(differences) > 0 {
		c.printf("%s", report.Align("lrrrl", rows))
	}
	c.notef("%s added, %s removed, %s changed",
		report.Number(counts[statusAdded]), report.Number(counts[statusRemoved]), report.Number(counts[statusChanged]))
}

func sizeCell[N int | int64](size *N) string {
	if size == nil {
		return "-"
	}
	return report.Number(*size)
}
