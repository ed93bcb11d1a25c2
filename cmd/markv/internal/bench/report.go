package bench

import (
	"math"
)

// A Report is what markv bench --json prints, and what the chart is drawn from.
type Report struct {
	Version string `json:"version"`
	Sets    []Set  `json:"sets"`
	// Mean is the geometric mean over the sets, for each method that they all have.
	Mean []Result `json:"geometric_mean"`
}

// A Set is the measurements of one folder.
type Set struct {
	Name    string   `json:"name"`
	Modules int      `json:"modules"`
	Bytes   int64    `json:"spirv_bytes"`
	Results []Result `json:"results"`
	// Dictionary says what zstd's dictionary was trained on, or why there is none.
	Dictionary string `json:"dictionary"`
}

// A Result is how one method did. Speeds are of SPIR-V, in millions of bytes a second.
type Result struct {
	Codec  string  `json:"codec"`           // "markv", "markv-quick" or "zstd"
	Method string  `json:"method"`          // a level, or "pack"
	Bytes  int64   `json:"bytes,omitempty"` // a mean has none
	Share  float64 `json:"share"`           // Bytes over those of the SPIR-V
	Encode float64 `json:"encode_mb_per_s"`
	Decode float64 `json:"decode_mb_per_s"`
}

// Mean returns the geometric mean over sets, for each method that they all have.
func Mean(sets []Set) []Result {
	means := []Result{}
	if len(sets) == 0 {
		return means
	}
	root := func(x float64) float64 { return math.Pow(x, 1/float64(len(sets))) }
	for i, first := range sets[0].Results {
		mean := Result{Codec: first.Codec, Method: first.Method, Share: 1, Encode: 1, Decode: 1}
		for _, set := range sets {
			if i >= len(set.Results) { // only the last, with a dictionary, can be missing
				return means
			}
			r := set.Results[i]
			mean.Share, mean.Encode, mean.Decode = mean.Share*root(r.Share), mean.Encode*root(r.Encode), mean.Decode*root(r.Decode)
		}
		means = append(means, mean)
	}
	return means
}
