package evaluate

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/markv/markv/cmd/markv/internal/corpus"
	"github.com/markv/markv/cmd/markv/internal/report"
)

// A Score is a model's size on some modules, and its difference from the first model's, as a fraction of that.
type Score struct {
	corpus.Sizes
	Difference float64    `json:"difference"`
	Interval   [2]float64 `json:"interval"` // 95%, by the bootstrap
}

// add scores a model by the size of each module's stream.
func (e *Evaluation) add(result Result, sizes []int64) {
	for i := range e.Modules {
		e.Modules[i].CodedBytes = append(e.Modules[i].CodedBytes, sizes[i])
	}
	var ratios []float64
	for rest := e.Modules; len(rest) > 0; {
		n := 1
		for n < len(rest) && rest[n].Set == rest[0].Set {
			n++
		}
		s := score(rest[0].Set, rest[:n], len(e.Models))
		result.Sets, ratios, rest = append(result.Sets, s), append(ratios, 1+s.Difference), rest[n:]
	}
	result.Total = score("total", e.Modules, len(e.Models))
	result.MeanDifference = geometricMean(ratios) - 1
	e.Models = append(e.Models, result)
}

func score(name string, modules []ModuleScore, model int) Score {
	s, baseline := Score{Sizes: corpus.Sizes{Name: name}}, int64(0)
	for _, m := range modules {
		s.Add(corpus.ModuleSizes{Bytes: m.Bytes, CodedBytes: m.CodedBytes[model]})
		baseline += m.CodedBytes[0]
	}
	if model > 0 {
		s.Difference, s.Interval = report.Ratio(s.CodedBytes, baseline)-1, bootstrap(modules, model)
	}
	return s
}

// bootstrap draws the modules again with replacement, the same ones for both models. Its seed is fixed.
func bootstrap(modules []ModuleScore, model int) [2]float64 {
	const draws = 2000
	const tail = draws / 40 // the 2.5% that lie beyond each end of the interval
	random := rand.NewPCG(1, 1)
	differences := make([]float64, draws)
	for i := range differences {
		var ours, baseline int64
		for range modules {
			sizes := modules[random.Uint64()%uint64(len(modules))].CodedBytes
			ours, baseline = ours+sizes[model], baseline+sizes[0]
		}
		differences[i] = report.Ratio(ours, baseline) - 1
	}
	slices.Sort(differences)
	return [2]float64{differences[tail-1], differences[draws-tail-1]}
}

func geometricMean(values []float64) float64 {
	var logs float64
	for _, value := range values {
		logs += math.Log(value)
	}
	return math.Exp(logs / float64(len(values)))
}
