package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/glob"
	"github.com/markv/markv/markv/pack"
)

const patternHelp = `A PATTERN is an entry's name, a folder, or a glob with *, ?, [a-z], {a,b} and
**. A glob with no slash matches at any depth. One that matches nothing is an
error.`

// needPack is the cobra.PositionalArgs of a command that takes PACK [PATTERN...].
func needPack(_ *cobra.Command, args []string) error {
	if len(args) == 0 {
		return usagef("want one pack, not 0 arguments")
	}
	return nil
}

// choose returns the entries that patterns match in order of name, or all if there are no patterns.
// It reports damage to the index. An entry's exact name stands for that entry alone, whatever characters it has.
func (p *openPack) choose(c *cli, patterns []string) ([]pack.Entry, error) {
	if err := p.checkBase(); err != nil {
		return nil, err
	}
	chosen := map[string]pack.Entry{}
	var globs glob.Set
	for _, pattern := range patterns {
		e, err := p.Find(filepath.ToSlash(pattern))
		if err == nil {
			chosen[e.Name] = e
		} else {
			globs = append(globs, glob.New(pattern))
		}
	}
	if len(patterns) == 0 || len(globs) > 0 {
		for e, err := range p.Entries() {
			c.fail(p.wrap(err))
			if err == nil && (len(patterns) == 0 || globs.Match(e.Name)) {
				chosen[e.Name] = e
			}
		}
	}
	if err := globs.Check("entry"); err != nil {
		return nil, p.wrap(fmt.Errorf("%w; markv list shows the names", err))
	}
	byName := func(a, b pack.Entry) int { return strings.Compare(a.Name, b.Name) }
	return slices.SortedFunc(maps.Values(chosen), byName), nil
}

// A visitor is given an entry with its bytes, which are good until it returns.
type visitor func(pack.Entry, []byte) error

// A tour counts the entries that were read and visited, and reports the others.
type tour struct {
	c     *cli
	pack  *openPack
	bar   *progress
	visit visitor
	good  int
}

// take deals with one entry. A missing model or a wrong base ends the work, since that would be every module's error.
func (t *tour) take(e pack.Entry, data []byte, err error) error {
	t.bar.add(1)
	if errors.Is(err, pack.ErrWrongModel) {
		return t.pack.wrap(errors.Unwrap(err))
	}
	if errors.Is(err, pack.ErrWrongBase) {
		return t.pack.wrap(err)
	}
	if err == nil {
		err = t.visit(e, data)
	}
	t.c.fail(t.pack.wrap(err))
	if err == nil {
		t.good++
	}
	return nil
}

// walk visits every entry that can be read, reports the others, and returns how many visits went well.
func (p *openPack) walk(c *cli, label string, visit visitor) (good int, err error) {
	if err := p.checkBase(); err != nil {
		return 0, err
	}
	t := tour{c: c, pack: p, bar: c.startProgress(label, int64(p.Len())), visit: visit}
	defer c.endProgress()
	err = p.Walk(t.take)
	return t.good, err
}

// read is walk for some of the entries. It decodes only those and their bases.
func (p *openPack) read(c *cli, label string, entries []pack.Entry, visit visitor) (good int, err error) {
	if len(entries) == p.Len() && !c.failed() { // a walk is faster, but would report a damaged index again
		return p.walk(c, label, visit)
	}
	t := tour{c: c, pack: p, bar: c.startProgress(label, int64(len(entries))), visit: visit}
	defer c.endProgress()
	var data []byte
	for _, e := range entries {
		data, err = e.Append(data[:0])
		if err := t.take(e, data, err); err != nil {
			return t.good, err
		}
	}
	return t.good, nil
}

// digests returns the SHA-256 of each of entries in hex, by name. It reports and leaves out those that cannot be read.
func (p *openPack) digests(c *cli, entries []pack.Entry) (map[string]string, error) {
	digests := make(map[string]string, len(entries))
	_, err := p.read(c, "reading", entries, func(e pack.Entry, data []byte) error {
		digests[e.Name] = fmt.Sprintf("%x", sha256.Sum256(data))
		return nil
	})
	return digests, err
}
