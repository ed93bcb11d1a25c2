package main

import (
	"fmt"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/containers"
	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/markv/pack"
)

type listFlags struct {
	packReadFlags
	asJSON bool
}

func listCommand(c *cli) *cobra.Command {
	var f listFlags
	command := &cobra.Command{
		Use:   "list [--json] PACK",
		Short: "List the entries of a pack",
		Long: `List each entry of a pack with its size, what it takes in the pack, and how it
is kept. JSON also has its base and its attributes. No module is decoded.`,
		Example: `  markv list game.mvp
  markv list --json game.mvp`,
		Args: needArguments(1, "one pack"),
		RunE: func(_ *cobra.Command, args []string) error { return f.run(c, args[0]) },
	}
	registerJSON(command, &f.asJSON)
	f.register(command)
	return command
}

func (f *listFlags) run(c *cli, path string) error {
	p, err := f.open(c, path)
	if err != nil {
		return err
	}
	defer p.Close()
	if !f.asJSON {
		listAsTable(c, p)
		return nil
	}
	listed := []listedEntry{}
	for e, err := range p.Entries() {
		if err == nil {
			listed = append(listed, listedEntry{})
			err = listed[len(listed)-1].describe(p.Reader, e)
		}
		c.fail(p.wrap(err))
	}
	return c.printJSON(listed)
}

func listAsTable(c *cli, p *openPack) {
	rows, total := [][]string{{"size", "packed", "method", "name"}}, int64(0)
	for e, err := range p.Entries() {
		if c.fail(p.wrap(err)); err == nil {
			rows = append(rows, []string{report.Number(e.Size), report.Number(e.PackedSize), methodName(e), e.Name})
			total += int64(e.Size)
		}
	}
	c.printf("%s", report.Align("rrll", rows))
	id, embedded := p.Model()
	name := fmt.Sprintf("model %08x", id)
	if embedded {
		name = "embedded " + name
	}
	c.notef("%s, %s, %s", countEntries(len(rows)-1), report.Count(total, "byte"), name)
}

// methodName also has a word for an entry that only a later markv can read.
func methodName(e pack.Entry) string {
	if e.Method > pack.MethodZstd {
		return "too-new"
	}
	return e.Method.String()
}

type listedEntry struct {
	Name       string            `json:"name"`
	NameBase64 []byte            `json:"name_base64,omitempty"` // if JSON cannot hold the name
	Size       int               `json:"size"`
	PackedSize int64             `json:"packed_size"`
	Method     string            `json:"method"`
	Base       string            `json:"base,omitempty"`
	Attributes []listedAttribute `json:"attributes,omitempty"`
	containers.Listing
}

// A listedAttribute has its value as text if it is UTF-8, and otherwise in base64.
type listedAttribute struct {
	Key    string  `json:"key"`
	Value  *string `json:"value,omitempty"`
	Base64 []byte  `json:"base64,omitempty"`
}

func (l *listedEntry) describe(r *pack.Reader, e pack.Entry) error {
	*l = listedEntry{Name: e.Name, Size: e.Size, PackedSize: e.PackedSize, Method: methodName(e)}
	if !utf8.ValidString(e.Name) {
		l.NameBase64 = []byte(e.Name)
	}
	base, _, err := e.Base()
	if l.Base = base.Name; err != nil {
		return err
	}
	attributes, err := e.Attributes()
	if err != nil {
		return err
	}
	for _, a := range attributes {
		if utf8.Valid(a.Value) {
			l.Attributes = append(l.Attributes, listedAttribute{Key: a.Key, Value: new(string(a.Value))})
		} else {
			l.Attributes = append(l.Attributes, listedAttribute{Key: a.Key, Base64: a.Value})
		}
	}
	l.Listing, err = containers.Describe(r, e, attributes)
	return err
}
