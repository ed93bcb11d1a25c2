package input

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestAFlagAndItsValueOnOneLine(t *testing.T) {
	t.Parallel()
	list := filepath.Join(t.TempDir(), "list")
	for text, want := range map[string][]string{
		"-o out.mvp":            {"-o", "out.mvp"},
		" -fo\tout.mvp \r\n":    {"-fo", "out.mvp"},
		`--output "my out.mvp"`: {"--output", "my out.mvp"},
		`--output="my out.mvp"`: {"--output=my out.mvp"},
		"--output=my out.mvp":   {"--output=my out.mvp"},
		"--output= out.mvp":     {"--output=out.mvp"},
		"--strip --renumber":    {"--strip", "--renumber"},
		"my shader.spv":         {"my shader.spv"},
		"--\n-o x.spv":          {"--", "-o x.spv"},
		"-o out.mvp shaders":    nil,
		`-o "out.mvp" "in"`:     nil,
		`"-o" "out.mvp"`:        nil,
	} {
		if err := os.WriteFile(list, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		got, err := ExpandLists([]string{"@" + list}, func(fs.FileInfo) {})
		if !slices.Equal(got, want) || errors.Is(err, errAmbiguousLine) != (want == nil) {
			t.Errorf("%q gives %q, %v; want %q", text, got, err, want)
		}
	}
}
