package report

import (
	_ "embed"
	"html/template"
	"io"
	"iter"
	"math/bits"
	"sync"
)

// A Page is one web page that needs no other file, and runs no script.
type Page struct {
	Title    string
	Notes    []string
	Warnings []string
	Charts   []Chart
	Tables   []Table
	Listing  iter.Seq[Line]
}

// A Line is one row of a listing, shaded by its cost, that opens to show its details.
type Line struct {
	Offset  string
	Bits    int64
	Text    string
	Copied  bool
	Details iter.Seq[string]
}

// Shade is from 0 for a line that is free, to 7 for 64 bits or more.
func (l Line) Shade() int { return min(bits.Len64(uint64(l.Bits)), 7) }

//go:embed page.html
var pageSource string

var pageTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("page").Funcs(template.FuncMap{"text": Escape}).Parse(pageSource))
})

// WriteHTML writes the page.
func (p *Page) WriteHTML(w io.Writer) error { return pageTemplate().Execute(w, p) }
