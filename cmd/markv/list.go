package main

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/containers"
	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/markv/pack"
)

type listFlags struct {
	packReadFlags
	asJSON bool
	sha256 bool
}

func listCommand(c *cli) *cobra.Command {
	var f listFlags
	command := &cobra.Command{
		Use:   "list [--json] PACK [PATTERN...]",
		Short: "List the entries of a pack",
		Long: `List each entry of a pack with its size, what it takes in the pack, and how it
is kept. JSON also has its base and its attributes. No module is decoded,
unless --sha256 asks for it. With --over, each entry's pack is named too.

` + patternHelp,
		Example: `  markv list game.mvp
  markv list --json game.mvp
  markv list --sha256 game.mvp '*.frag.spv'
  markv list --over v1.mvp hotfix.mvp`,
		Args: needPack,
		RunE: func(_ *cobra.Command, args []string) error { return f.run(c, args[0], args[1:]) },
	}
	registerJSON(command, &f.asJSON)
	command.Flags().BoolVar(&f.sha256, "sha256", false, "decode each entry, and show the SHA-256 of its bytes")
	f.register(command)
	return command
}

func (f *listFlags) run(c *cli, path string, patterns []string) error {
	p, err := f.open(c, path)
	if err != nil {
		return err
	}
	defer p.Close()
	entries, err := p.choose(c, patterns)
	if err != nil {
		return err
	}
	var digests map[string]string
	if f.sha256 {
		digests, err = p.digests(c, entries)
		if err != nil {
			return err
		}
	}
	if !f.asJSON {
		listAsTable(c, p, entries, digests)
		return nil
	}
	listed := make([]listedEntry, len(entries))
	for i, e := range entries {
		c.fail(p.wrap(listed[i].describe(p, e)))
		listed[i].SHA256 = digests[e.Name]
	}
	return c.printJSON(listed)
}

// listAsTable has a column for digests unless they are nil.
func listAsTable(c *cli, p *openPack, entries []pack.Entry, digests map[string]string) {
	row := func(size, packed, method, file, digest, name string) []string {
		cells := []string{size, packed, method}
		if p.isStack() {
			cells = append(cells, file)
		}
		if digests != nil {
			cells = append(cells, digest)
		}
		return append(cells, name)
	}
	rows := [][]string{row("size", "packed", "method", "pack", "sha256", "name")}
	var total int64
	for _, e := range entries {
		digest := cmp.Or(digests[e.Name], "-")
		rows = append(rows, row(report.Number(e.Size), report.Number(e.PackedSize), methodName(e), p.files[e.Layer()].Path, digest, e.Name))
		total += int64(e.Size)
	}
	const numbers = "rr"
	c.printf("%s", report.Align(numbers+strings.Repeat("l", len(rows[0])-len(numbers)), rows))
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
	SHA256     string            `json:"sha256,omitempty"`
	Pack       string            `json:"pack,omitempty"` // in a stack
	Layer      *int              `json:"layer,omitempty"`
	Base       string            `json:"base,omitempty"`
	BasePack   string            `json:"base_pack,omitempty"`
	BaseLayer  *int              `json:"base_layer,omitempty"`
	Attributes []listedAttribute `json:"attributes,omitempty"`
	containers.Listing
}

// A listedAttribute has its value as text if it is UTF-8, and otherwise in base64.
type listedAttribute struct {
	Key    string  `json:"key"`
	Value  *string `json:"value,omitempty"`
	Base64 []byte  `json:"base64,omitempty"`
}

func (l *listedEntry) describe(p *openPack, e pack.Entry) error {
	*l = listedEntry{Name: e.Name, Size: e.Size, PackedSize: e.PackedSize, Method: methodName(e)}
	if !utf8.ValidString(e.Name) {
		l.NameBase64 = []byte(e.Name)
	}
	if p.isStack() {
		l.Pack = p.files[e.Layer()].Path
		l.Layer = new(e.Layer())
	}
	base, hasBase, err := e.Base()
	if err != nil {
		return err
	}
	l.Base = base.Name
	if hasBase && p.isStack() {
		l.BasePack = p.files[base.Layer()].Path
		l.BaseLayer = new(base.Layer())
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
	l.Listing, err = containers.Describe(p.Reader, e, attributes)
	return err
}
