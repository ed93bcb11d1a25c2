// Package glob matches the names of entries, in the one syntax that every command has ("Patterns" in docs/cli.md).
package glob

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// A Pattern matches names, and remembers whether it ever has.
type Pattern struct {
	text    string // as it was given
	literal string // the name or folder that it spells, if no character is special
	glob    string // or "" if it is malformed
	matched bool
}

// New reads a pattern. One that is malformed may still be a name, so only Check refuses it.
func New(text string) *Pattern {
	slashed := strings.TrimSuffix(filepath.ToSlash(text), "/")
	p := &Pattern{text: text, literal: strings.TrimPrefix(slashed, "./")}
	switch {
	case !doublestar.ValidatePattern(p.literal):
	case strings.Contains(slashed, "/"):
		p.glob = p.literal
	default:
		p.glob = "**/" + p.literal
	}
	return p
}

// Match reports whether the pattern matches a name, or one of the folders that it is in.
func (p *Pattern) Match(name string) bool {
	for end := len(name); end > 0; end = strings.LastIndexByte(name[:end], '/') {
		if name[:end] == p.literal || doublestar.MatchUnvalidated(p.glob, name[:end]) {
			p.matched = true
			return true
		}
	}
	return false
}

// Check returns an error unless the pattern has matched. what is the noun for the things that it was tried on.
func (p *Pattern) Check(what string) error {
	switch {
	case p.matched:
		return nil
	case p.glob == "":
		return fmt.Errorf("no %s is named %q, and as a pattern it has a bracket or brace that does not pair up", what, p.text)
	}
	return fmt.Errorf("no %s matches %q", what, p.text)
}

// A Set is several patterns.
type Set []*Pattern

// NewSet reads each of texts as a pattern.
func NewSet(texts []string) Set {
	set := make(Set, len(texts))
	for i, text := range texts {
		set[i] = New(text)
	}
	return set
}

// Match reports whether any pattern matches a name. It tries them all, so that each knows if it has matched.
func (s Set) Match(name string) (matched bool) {
	for _, p := range s {
		matched = p.Match(name) || matched
	}
	return matched
}

// Check returns the error of the first pattern that has not matched.
func (s Set) Check(what string) error {
	for _, p := range s {
		if err := p.Check(what); err != nil {
			return err
		}
	}
	return nil
}
