package report

import (
	"fmt"
)

// A Bar is one row of a bar chart, with a value for each series.
type Bar struct {
	Name   string
	Values []int64
	Note   string // written after the bar
}

// NamedBars draws bars that each stand for one series, so it needs no legend.
func NamedBars(title, unit string, series []string, bars []Bar) Chart {
	c := Bars(title, unit, series, bars)
	c.Legend = nil
	return c
}

// Only returns the Values of a Bar that has one series alone.
func Only(series int, value int64) []int64 { return append(make([]int64, series), value) }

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
				tip := fmt.Sprintf("%s, %s: %s %s", bar.Name, series[i], Number(value), unit)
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
