package corpus

import (
	"fmt"

	"github.com/markv/markv/cmd/markv/internal/report"
)

// Sizes sums up some modules.
type Sizes struct {
	Name       string `json:"name"`
	Modules    int    `json:"modules"`
	Bytes      int64  `json:"bytes"`
	CodedBytes int64  `json:"coded_bytes"`
}

// ModuleSizes is the size of one module and of its stream.
type ModuleSizes struct {
	Set        string `json:"set"`
	Path       string `json:"path"`
	Bytes      int64  `json:"bytes"`
	CodedBytes int64  `json:"coded_bytes"`
}

// Add counts one more module.
func (s *Sizes) Add(m ModuleSizes) {
	s.Modules++
	s.Bytes += m.Bytes
	s.CodedBytes += m.CodedBytes
}

// RatioPoint places one module on a RatioPlot.
func RatioPoint(set, path string, size, coded int64) report.Point {
	tip := fmt.Sprintf("%s: %s, %s to %s bytes", set, path, report.Number(size), report.Number(coded))
	return report.Point{X: float64(size), Y: 100 * report.Ratio(coded, size), Tip: tip}
}

// RatioPlot draws how well each module compresses against its size.
func RatioPlot(series []report.Series) report.Chart {
	return report.Plot{Title: "Ratio against module size", X: "bytes of SPIR-V", Y: "stream, in % of its module", Series: series}.Chart()
}
