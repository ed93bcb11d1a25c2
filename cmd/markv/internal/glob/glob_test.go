package glob

import "testing"

func TestMatch(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		pattern, name string
		want          bool
	}{
		{"*.json", "a.json", true},
		{"*.json", "ui/deep/a.json", true},
		{"*.json", "a.JSON", false},
		{"./*.json", "a.json", true},
		{"./*.json", "ui/a.json", false},
		{"ui/*.spv", "ui/a.spv", true},
		{"ui/*.spv", "ui/deep/a.spv", false},
		{"ui/*.spv", "old/ui/a.spv", false},
		{"ui/**/*.spv", "ui/a.spv", true},
		{"ui/**/*.spv", "ui/deep/er/a.spv", true},
		{"ui", "ui/deep/a.spv", true},
		{"ui/", "ui/a.spv", true},
		{"ui", "uix/a.spv", false},
		{"*.{vert,frag}.spv", "a.frag.spv", true},
		{"*.{vert,frag}.spv", "a.comp.spv", false},
		{"lod[1]", "lod[1]/a.spv", true},
		{"a[.spv", "a[.spv", true},
		{"a[.spv", "a.spv", false},
		{"", "a.spv", false},
	} {
		p := New(test.pattern)
		if got := p.Match(test.name); got != test.want {
			t.Errorf("%q on %q: got %t", test.pattern, test.name, got)
		}
		if err := p.Check("entry"); (err == nil) != test.want {
			t.Errorf("%q after %q: Check gives %v", test.pattern, test.name, err)
		}
	}
}
