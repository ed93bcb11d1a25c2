package crashes

import (
	"strings"
	"testing"

	"github.com/markv/markv/internal/testkit/assert"
)

func TestTheModuleFindsItsPlace(t *testing.T) {
	t.Parallel()
	for line, want := range map[string]string{
		"dis":                 "dis m.spv",
		"  dis\t--raw-id ":    "dis --raw-id m.spv",
		"opt {} -o {}.out":    "opt m.spv -o m.spv.out",
		`opt "--in={}" -O`:    "opt --in=m.spv -O",
		"dis - < {}":          "dis - < m.spv",
		"dis --name {} -<{} ": "dis --name m.spv - < m.spv",
	} {
		assert.Equal(t, assert.Must(ParseCommand(line)).Line("m.spv"), want)
	}
}

func TestQuotes(t *testing.T) {
	t.Parallel()
	for line, want := range map[string][]string{
		`"my tool" 'a "b"' ""`:  {"my tool", `a "b"`, ""},
		`a\ b "c\"\d" 'e\' $f*`: {"a b", `c"\d`, `e\`, "$f*"},
		`--x="a;b"'|'c é`:       {"--x=a;b|c", "é"},
	} {
		assert.Equal(t, assert.Must(splitWords(line, true)), want)
	}
	assert.Equal(t, assert.Must(splitWords(`"C:\My Tools\" \\host\dis`, false)), []string{`C:\My Tools\`, `\\host\dis`})
}

func TestFaultyCommands(t *testing.T) {
	t.Parallel()
	for line, want := range map[string]string{
		" ":             "no program",
		"< {}":          "no program",
		`dis "a`:        "not closed",
		"dis {} | less": "needs a shell",
		"dis >out":      "needs a shell",
	} {
		if _, err := ParseCommand(line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v", line, err)
		}
	}
}

// FuzzCommand checks that the line that repeats a crash splits into the words that were run.
func FuzzCommand(f *testing.F) {
	if onWindows {
		f.Skip("the line is quoted for cmd.exe")
	}
	f.Add(`"my tool" it\'s '' --in={}`, "my crashes/it's.spv")
	f.Add("dis - < {}", "$x;.spv")
	f.Fuzz(func(t *testing.T, line, path string) {
		if c, err := ParseCommand(line); err == nil {
			printed := c.Line(path)
			if c.stdin {
				printed = strings.TrimSuffix(printed, " < "+quoted(path))
			}
			assert.Equal(t, assert.Must(splitWords(printed, true)), c.wordsFor(path))
		}
	})
}
