// Counting a pack as it was written: its entries through their traces, and the rest of its file from its header.

package breakdown

import (
	"github.com/markv/markv/cmd/markv/internal/corpus"
	"github.com/markv/markv/internal/format/packfile"
	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/markv/trace"
)

// A Pack is one file. Of a stack it is the top, and the packs below only serve as its bases.
type Pack struct {
	Name   string
	Header packfile.Header
	Reader *pack.Reader
	Layer  int               // its place in the Reader's stack
	Wrap   func(error) error // words an error of the Reader
}

// entries returns the entries that are in the pack's own file.
func (p Pack) entries() (entries []pack.Entry, err error) {
	for e, err := range p.Reader.Entries() {
		if err != nil {
			return nil, p.Wrap(err)
		}
		if e.Layer() == p.Layer {
			entries = append(entries, e)
		}
	}
	return entries, nil
}

func (c *collector) addPack(p Pack) error {
	entries, err := p.entries()
	if err != nil {
		return err
	}
	members := make([]corpus.Member, len(entries))
	methods := make(map[string]pack.Method, len(entries))
	unused := p.Header.DataSize
	for i, e := range entries {
		members[i].Module = &corpus.Module{Path: e.Name}
		methods[e.Name] = e.Method
		unused -= e.PackedSize
	}
	set := c.startSet(p.Name, p.Header.Model)
	err = c.addMembers(set, members, func(m corpus.Member) (tracedModule, error) {
		t, err := c.tracer.Entry(p.Reader, m.Path)
		return tracedModule{t, methods[m.Path].String()}, p.Wrap(err)
	})
	if err != nil {
		return err
	}
	c.addBytes(set, trace.Header, p.Header.ModelAt())
	c.addBytes(set, modelKind, p.Header.ModelSize)
	c.addBytes(set, indexKind, p.Header.DataAt()-p.Header.MarksAt())
	c.addBytes(set, unusedKind, unused)
	return nil
}

// addBytes counts a part of a pack that belongs to no entry.
func (c *collector) addBytes(set *Set, kind trace.Kind, bytes int64) {
	if bytes == 0 {
		return
	}
	set.Kinds[kind] += 8 * bytes
	set.CodedBytes += bytes
	c.Total.CodedBytes += bytes
}
