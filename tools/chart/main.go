// Chart draws size against speed as SVG, from the geometric means of markv bench:
//
//	markv bench --json SET... | go run -C tools ./chart > docs/chart.svg
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"image/color"
	"io"
	"log"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgsvg"
)

const width, height = 860, 400 // points

// A benchReport is what the chart needs of the output of markv bench --json.
type benchReport struct {
	Sets []struct{} `json:"sets"` // only counted
	Mean []result   `json:"geometric_mean"`
}

// A result is how one method did. Speeds are of SPIR-V, in millions of bytes a second.
type result struct {
	Codec  string  `json:"codec"`
	Method string  `json:"method"`
	Share  float64 `json:"share"` // of the size of the SPIR-V
	Encode float64 `json:"encode_mb_per_s"`
	Decode float64 `json:"decode_mb_per_s"`
}

// Each codec has a shape as well as a colour.
var glyphs = map[string]draw.GlyphStyle{
	"markv":       {Color: color.RGBA{0x1F, 0x5F, 0xBF, 0xFF}, Radius: 4, Shape: draw.CircleGlyph{}},
	"markv-quick": {Color: color.RGBA{0x12, 0x80, 0x4A, 0xFF}, Radius: 4.5, Shape: draw.PyramidGlyph{}},
	"zstd":        {Color: color.RGBA{0xC2, 0x57, 0x0C, 0xFF}, Radius: 4, Shape: draw.BoxGlyph{}},
}

func main() {
	log.SetFlags(0)
	if err := chart(os.Stdout, os.Stdin); err != nil {
		log.Fatal("chart: ", err)
	}
}

func chart(svg io.Writer, measurements io.Reader) error {
	var report benchReport
	if err := json.NewDecoder(measurements).Decode(&report); err != nil {
		return fmt.Errorf("reading the output of markv bench --json: %w", err)
	}
	if len(report.Mean) == 0 || slices.ContainsFunc(report.Mean, func(r result) bool { return min(r.Share, r.Encode, r.Decode) <= 0 }) {
		return errors.New("the input has no measurements")
	}
	plot.DefaultFont = font.Font{Typeface: "Liberation", Variant: "Sans"}
	decoding := panel("Decoding", report.Mean, func(r result) float64 { return r.Decode })
	encoding := panel("Encoding", report.Mean, func(r result) float64 { return r.Encode })

	picture := vgsvg.New(width, height)
	page := draw.New(picture)
	page.SetColor(color.White) // or a dark page would show through
	page.Fill(page.Path())
	tiles := draw.Tiles{Rows: 1, Cols: 2, PadX: 24, PadTop: 8, PadBottom: 26, PadLeft: 8, PadRight: 12}
	decoding.Draw(tiles.At(page, 0, 0))
	encoding.Draw(tiles.At(page, 1, 0))
	caption := label(color.Gray{0x55}, text.XCenter)
	page.FillText(caption, vg.Point{X: width / 2, Y: 10},
		fmt.Sprintf("Each module alone, or from a pack with no cache. Random order, one thread; geometric mean over %d sets. Lower and further right is better.", len(report.Sets)))
	var drawn strings.Builder
	if _, err := picture.WriteTo(&drawn); err != nil {
		return err
	}
	// Few readers have Liberation Sans, but these have its widths.
	_, err := io.WriteString(svg, strings.ReplaceAll(drawn.String(), "Liberation Sans", "Liberation Sans,Arial,Helvetica,sans-serif"))
	return err
}

func label(ink color.Color, align text.XAlignment) text.Style {
	return text.Style{Color: ink, Font: font.From(plot.DefaultFont, 10), XAlign: align, YAlign: text.YCenter, Handler: plot.DefaultTextHandler}
}

func panel(title string, results []result, speed func(result) float64) *plot.Plot {
	p := plot.New()
	p.Title.Text, p.Title.Padding = title, 6
	p.X.Label.Text, p.Y.Label.Text = "MB of SPIR-V a second (log scale)", "size, % of the SPIR-V"
	p.X.Scale, p.X.Tick.Marker = plot.LogScale{}, plot.TickerFunc(logTicks)
	grid := plotter.NewGrid()
	grid.Vertical.Color, grid.Horizontal.Color = color.Gray{0xE6}, color.Gray{0xE6}
	p.Add(grid)

	var all points
	for _, r := range results {
		all = append(all, point{plotter.XY{X: speed(r), Y: 100 * r.Share}, r.Codec + " " + r.Method, glyphs[r.Codec]})
	}
	p.Add(all)
	p.X.Min, p.X.Max, p.Y.Min, p.Y.Max = math.Inf(1), 0, 0, 0
	for _, at := range all {
		p.X.Min, p.X.Max, p.Y.Max = min(p.X.Min, at.X/2), max(p.X.Max, at.X*3), max(p.Y.Max, at.Y*1.15)
	}
	return p
}

// logTicks marks 1, 2, 5, 10 and so on.
func logTicks(low, high float64) (ticks []plot.Tick) {
	for decade := math.Floor(math.Log10(low)); decade <= math.Log10(high); decade++ {
		for _, step := range []float64{1, 2, 5} {
			if at := step * math.Pow(10, decade); low <= at && at <= high {
				ticks = append(ticks, plot.Tick{Value: at, Label: strconv.FormatFloat(at, 'f', -1, 32)})
			}
		}
	}
	return ticks
}
