package report

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

func TestWording(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ got, want string }{
		{Escape(`C:\é "影" ` + "\uFFFD"), `C:\é "影" ` + "\uFFFD"},
		{Escape("a\x1b[2J\n\xff\u009b\u202e"), `a\x1b[2J\n\xff\u009b\u202e`},
		{Number(0), "0"},
		{Number(-123), "-123"},
		{Number(-123456), "-123,456"},
		{Count(1, "byte"), "1 byte"},
		{Count(1234567, "byte"), "1,234,567 bytes"},
		{Percent(1, 8), "12.5%"},
		{Percent(1, 0), "-"},
		{Align("lr", [][]string{{"影", "1"}, nil, {"a\tb", "22"}}), "影     1\n\n" + `a\tb  22` + "\n"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}

func TestEscapedJSONMeansTheSame(t *testing.T) {
	t.Parallel()
	const text = "é\x7f\u009b\U000E0001"
	escaped, back := EscapeJSON(`"`+text+`"`), ""
	if err := json.Unmarshal([]byte(escaped), &back); err != nil || back != text || Escape(escaped) != escaped {
		t.Errorf("%q means %q, %v", escaped, back, err)
	}
}

func TestAFileIsNamedOnce(t *testing.T) {
	t.Parallel()
	_, cause := os.Open(filepath.Join(t.TempDir(), "temporary"))
	err := InFile("outer", InFile("x", cause))
	if want := "x: " + errors.Unwrap(cause).Error(); err.Error() != want || !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %q, want %q", err, want)
	}
}
