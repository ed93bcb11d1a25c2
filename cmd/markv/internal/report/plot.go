package report

import (
	"fmt"
	"math"
	"slices"
)

// A Series is points of one colour.
type Series struct {
	Name   string
	Points []Point
}

// A Point has an X above 0 and a Y from 0 up.
type Point struct {
	X, Y float64
	Tip  string
}

// A Plot draws series over a logarithmic X axis, and a Y axis from 0.
type Plot struct {
	Title, X, Y string
	Joined      bool // by lines
	Series      []Series
}

// The edges of a plot's area.
const plotLeft, plotRight, plotTop, plotBottom = 80, chartWidth - 40, 12, 360

// Chart draws the plot.
func (p Plot) Chart() Chart {
	c := Chart{Title: p.Title, Width: chartWidth, Height: plotBottom + 50}
	low, high, top := math.Inf(1), 1.0, 0.0
	for _, series := range p.Series {
		for _, point := range series.Points {
			low, high, top = min(low, point.X), max(high, point.X), max(top, point.Y)
		}
	}
	low, high = min(low, high)/1.3, high*1.3
	step := roundUp(max(top, 1) / 6)
	top = step * (math.Floor(top/step) + 1)
	x := func(value float64) int {
		return plotLeft + int((plotRight-plotLeft)*math.Log(value/low)/math.Log(high/low))
	}
	y := func(value float64) int { return plotBottom - int((plotBottom-plotTop)*value/top) }

	for i := 0.0; i*step < top+step/2; i++ {
		c.rule(plotLeft, y(i*step), plotRight, y(i*step))
		c.write(plotLeft-8, y(i*step), "end", tick(i*step))
	}
	for value := roundUp(max(low, 1)); value <= high; value = roundUp(value * 1.5) {
		c.rule(x(value), plotTop, x(value), plotBottom)
		c.write(x(value), plotBottom+14, "middle", tick(value))
	}
	c.write((plotLeft+plotRight)/2, plotBottom+38, "middle", p.X)
	c.Labels = append(c.Labels, label{14, (plotTop + plotBottom) / 2, -90, "middle", p.Y})

	for i, series := range p.Series {
		c.Legend = append(c.Legend, key{series.Name, colour(i)})
		line := stroke{Colour: colour(i), Width: 2}
		for _, point := range series.Points {
			c.Dots = append(c.Dots, dot{x(point.X), y(point.Y), 3, colour(i), point.Tip})
			if p.Joined {
				line.Points += fmt.Sprintf("%d,%d ", x(point.X), y(point.Y))
			}
		}
		if p.Joined {
			c.Strokes = append(c.Strokes, line)
		}
	}
	return c
}

// Grouped returns series with those beyond what the palette can tell apart, the smallest, merged into one.
func Grouped(series []Series) []Series {
	if len(series) <= len(palette) {
		return series
	}
	series = slices.SortedStableFunc(slices.Values(series), func(a, b Series) int { return len(b.Points) - len(a.Points) })
	others := Series{Name: "others"}
	for _, s := range series[len(palette)-2:] {
		others.Points = append(others.Points, s.Points...)
	}
	return append(series[:len(palette)-2], others)
}

func (c *Chart) rule(x1, y1, x2, y2 int) {
	c.Strokes = append(c.Strokes, stroke{fmt.Sprintf("%d,%d %d,%d", x1, y1, x2, y2), "#e3e7ec", 1})
}

// roundUp returns the least of 1, 2 or 5 times a power of ten that is at least x.
func roundUp(x float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(x)))
	for _, factor := range []float64{1, 2, 5} {
		if factor*power >= x {
			return factor * power
		}
	}
	return 10 * power
}

func tick(value float64) string {
	switch {
	case value >= 1e6:
		return fmt.Sprintf("%.4gM", value/1e6)
	case value >= 1e3:
		return fmt.Sprintf("%.4gk", value/1e3)
	}
	return fmt.Sprintf("%.4g", value)
}
