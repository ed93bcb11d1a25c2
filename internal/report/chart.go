package report

import (
	"fmt"
	"math"

	"github.com/markv/markv/internal/display"
)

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
	if runes := []rune(display.Escape(name)); len(runes) > longestName {
		return "…" + string(runes[len(runes)-longestName+1:])
	}
	return name
}

// A Bar is one row of a bar chart, with a value for each series.
type Bar struct {
	Name   string
	Values []int64
	Note   string // written after the bar
}

// Bars draws a row for each bar, with its series end to end.
func Bars(title, unit string, series []string, bars []Bar) Chart {
	const pitch, room = 22, chartWidth - nameWidth - 170
	c, longest := Chart{Title: title, Width: chartWidth, Height: pitch * len(bars)}, int64(1)
	for _, bar := range bars {
		total := int64(0)
		for _, value := range bar.Values {
			total += value
		}
		longest = max(longest, total)
	}
	drawn := make([]bool, len(series))
	for row, bar := range bars {
		x, total := nameWidth, int64(0)
		for i, value := range bar.Values {
			total += value
			if end := nameWidth + int(total*room/longest); end > x {
				tip := fmt.Sprintf("%s, %s: %s %s", bar.Name, series[i], display.Number(value), unit)
				c.Boxes, x, drawn[i] = append(c.Boxes, box{x, row*pitch + 3, end - x, pitch - 6, colour(i), tip}), end, true
			}
		}
		c.write(nameWidth-8, row*pitch+pitch/2, "end", shortened(bar.Name))
		c.write(x+6, row*pitch+pitch/2, "start", bar.Note)
	}
	for i, name := range series {
		if drawn[i] {
			c.Legend = append(c.Legend, key{name, colour(i)})
		}
	}
	return c
}

// HeatMap draws a square of fractions, by row and then column, darker for more.
func HeatMap(title string, names []string, shares [][]float64) Chart {
	const pitch, top = 24, 150
	c := Chart{Title: title, Width: chartWidth, Height: top + pitch*len(names)}
	for row, name := range names {
		c.write(nameWidth-8, top+row*pitch+pitch/2, "end", shortened(name))
		c.Labels = append(c.Labels, label{nameWidth + row*pitch + pitch/2, top - 6, -50, "start", shortened(name)})
		for column, share := range shares[row] {
			tip := fmt.Sprintf("%s, then %s: %.1f%%", name, names[column], 100*share)
			c.Boxes = append(c.Boxes, box{nameWidth + column*pitch, top + row*pitch, pitch - 1, pitch - 1, shade(share), tip})
		}
	}
	for _, share := range []float64{0, 0.01, 0.1, 0.25, 0.5, 1} {
		c.Legend = append(c.Legend, key{fmt.Sprintf("%.0f%%", 100*share), shade(share)})
	}
	return c
}

// shade goes by the square root, so that small shares still show.
func shade(share float64) string {
	mix := func(light, dark float64) int { return int(light + (dark-light)*math.Sqrt(share)) }
	return fmt.Sprintf("#%02x%02x%02x", mix(244, 0), mix(247, 60), mix(250, 120))
}
