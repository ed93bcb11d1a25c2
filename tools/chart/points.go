package main

import (
	"cmp"
	"image/color"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// widerFont leaves room for the font that a reader may have in place of ours.
const widerFont = 1.18

type point struct {
	plotter.XY
	name  string
	glyph draw.GlyphStyle
}

// points is a plot.Plotter that names each point, clear of the others however close they are.
type points []point

func (all points) Plot(canvas draw.Canvas, p *plot.Plot) {
	x, y := p.Transforms(&canvas)
	var taken []vg.Rectangle
	for _, at := range all {
		centre, reach := vg.Point{X: x(at.X), Y: y(at.Y)}, vg.Point{X: at.glyph.Radius, Y: at.glyph.Radius}
		taken = append(taken, vg.Rectangle{Min: centre.Sub(reach), Max: centre.Add(reach)})
	}
	for _, at := range slices.SortedFunc(slices.Values(all), func(a, b point) int { return cmp.Compare(b.X, a.X) }) {
		centre, style := vg.Point{X: x(at.X), Y: y(at.Y)}, label(at.glyph.Color, text.XLeft)
		box, displaced := place(centre, widerFont*style.Width(at.name), canvas.Rectangle, taken)
		anchor := vg.Point{X: box.Min.X, Y: (box.Min.Y + box.Max.Y) / 2}
		if displaced {
			nearest := vg.Point{X: min(max(centre.X, box.Min.X), box.Max.X), Y: min(max(centre.Y, box.Min.Y), box.Max.Y)}
			canvas.StrokeLines(draw.LineStyle{Color: color.Gray{0x99}, Width: 0.5}, []vg.Point{centre, nearest})
		}
		canvas.DrawGlyph(at.glyph, centre)
		canvas.FillText(style, anchor, at.name)
		taken = append(taken, box)
	}
}

// place finds room for a name: beside its point, or else displaced above or below it.
func place(centre vg.Point, width vg.Length, area vg.Rectangle, taken []vg.Rectangle) (box vg.Rectangle, displaced bool) {
	const gap, height = 8, 12
	for _, rise := range []vg.Length{0, 18, -18, 32, -32} {
		for _, left := range []vg.Length{gap, -gap - width, -width / 2} {
			box.Min = centre.Add(vg.Point{X: left, Y: rise - height/2})
			box.Max = box.Min.Add(vg.Point{X: width, Y: height})
			inside := area.Min.X < box.Min.X && box.Max.X < area.Max.X && area.Min.Y < box.Min.Y && box.Max.Y < area.Max.Y
			if inside && !slices.ContainsFunc(taken, func(other vg.Rectangle) bool { return overlap(box, other) }) {
				return box, rise != 0
			}
		}
	}
	return box, true
}

func overlap(a, b vg.Rectangle) bool {
	return a.Min.X < b.Max.X && b.Min.X < a.Max.X && a.Min.Y < b.Max.Y && b.Min.Y < a.Max.Y
}
