package report

// A Chart is a drawing in whole pixels, which a Page turns into SVG.
type Chart struct {
	Title         string
	Width, Height int
	Legend        []key
	Strokes       []stroke
	Boxes         []box
	Dots          []dot
	Labels        []label
}

type key struct{ Name, Colour string }

type stroke struct {
	Points, Colour string
	Width          int
}

type box struct {
	X, Y, Width, Height int
	Colour, Tip         string
}

type dot struct {
	X, Y, Radius int
	Colour, Tip  string
}

type label struct {
	X, Y, Angle  int
	Anchor, Text string
}

const (
	chartWidth  = 960
	nameWidth   = 220 // the margin for the names of rows
	longestName = 30
)

// palette is that of Okabe and Ito, which readers who are colour-blind can tell apart.
var palette = []string{"#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#777777", "#f0e442"}

func colour(series int) string { return palette[series%len(palette)] }

func (c *Chart) write(x, y int, anchor, text string) {
	c.Labels = append(c.Labels, label{x, y, 0, anchor, text})
}

func shortened(name string) string {
	if runes := []rune(Escape(name)); len(runes) > longestName {
		return "…" + string(runes[len(runes)-longestName+1:])
	}
	return name
}
