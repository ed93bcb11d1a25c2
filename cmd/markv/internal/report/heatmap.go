package report

import (
	"fmt"
	"math"
)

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
