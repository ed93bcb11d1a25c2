package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/glob"
	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/markv/pack/packer"
)

// An attributeFlag is each --attribute, in order.
type attributeFlag []attributeRule

type attributeRule struct {
	pack.Attribute
	pattern *glob.Pattern // or nil for every entry
	misread *glob.Pattern // the pattern that was meant if the first "=" is part of it, or nil
}

func (f *attributeFlag) register(command *cobra.Command) {
	command.Flags().Var(f, "attribute", "give every entry `KEY=VALUE`, or as PATTERN:KEY=VALUE those that match; repeatable")
}

func (f *attributeFlag) Type() string { return "KEY=VALUE" }

func (f *attributeFlag) String() string { return "" }

// Set takes the value to start after the first "=", so that it may be any text.
func (f *attributeFlag) Set(text string) error {
	target, value, found := strings.Cut(text, "=")
	colon := strings.LastIndexByte(target, ':')
	rule := attributeRule{Attribute: pack.Attribute{Key: target[colon+1:], Value: []byte(value)}}
	switch {
	case !found || rule.Key == "" || colon == 0:
		return errors.New("want KEY=VALUE or PATTERN:KEY=VALUE")
	case strings.HasPrefix(rule.Key, "bundle.") || strings.HasPrefix(rule.Key, "sycl."):
		return errors.New("keys that start with bundle. or sycl. are kept for rebuilding offload containers")
	case colon > 0:
		rule.pattern = glob.New(target[:colon])
	}
	if rest, after, _ := strings.Cut(value, ":"); strings.Contains(after, "=") {
		rule.misread = glob.New(target + "=" + rest)
	}
	*f = append(*f, rule)
	return nil
}

// apply gives the inputs their attributes. A later value for a key replaces an earlier one, but not a container's own.
func (f *attributeFlag) apply(inputs []packer.Input) error {
	for i := range inputs {
		in := &inputs[i]
		own := len(in.Attributes)
		for _, rule := range *f {
			if rule.misread != nil && rule.misread.Match(in.Name) {
				return fmt.Errorf(`--attribute: the value starts after the first "=", so to match %s, write ? for = in the pattern`, in.Name)
			}
			if rule.pattern != nil && !rule.pattern.Match(in.Name) {
				continue
			}
			place := slices.IndexFunc(in.Attributes, func(a pack.Attribute) bool { return a.Key == rule.Key })
			switch {
			case place < 0:
				in.Attributes = append(slices.Clip(in.Attributes), rule.Attribute)
			case place < own:
				return fmt.Errorf("--attribute: %s already has the key %q from its container", in.Name, rule.Key)
			default:
				in.Attributes[place] = rule.Attribute
			}
		}
	}
	for _, rule := range *f {
		if rule.pattern == nil {
			continue
		}
		if err := rule.pattern.Check("entry"); err != nil {
			return fmt.Errorf("--attribute: %w", err)
		}
	}
	return nil
}
