package main

import (
	"io"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"
)

func TestEachMethodIsInBothPanels(t *testing.T) {
	t.Parallel()
	var svg strings.Builder
	err := chart(&svg, strings.NewReader(`{"geometric_mean": [
		{"codec": "markv", "method": "fast", "share": 0.1, "encode_mb_per_s": 50, "decode_mb_per_s": 300},
		{"codec": "markv-quick", "method": "pack", "share": 0.05, "encode_mb_per_s": 20, "decode_mb_per_s": 400},
		{"codec": "zstd", "method": "best", "share": 0.3, "encode_mb_per_s": 5, "decode_mb_per_s": 500}]}`))
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"markv fast", "markv-quick pack", "zstd best"} {
		if count := strings.Count(svg.String(), ">"+name+"<"); count != 2 {
			t.Errorf("%s is named %d times", name, count)
		}
	}
	if chart(io.Discard, strings.NewReader(`{"geometric_mean": []}`)) == nil {
		t.Error("an empty chart is drawn")
	}
}

func TestNamesOfOneSpotDoNotOverlap(t *testing.T) {
	t.Parallel()
	var taken []vg.Rectangle
	for range 6 {
		box, _ := place(vg.Point{X: 100, Y: 100}, 60, vg.Rectangle{Max: vg.Point{X: 200, Y: 200}}, taken)
		if slices.ContainsFunc(taken, func(other vg.Rectangle) bool { return overlap(box, other) }) {
			t.Fatalf("%v overlaps one of %v", box, taken)
		}
		taken = append(taken, box)
	}
}
