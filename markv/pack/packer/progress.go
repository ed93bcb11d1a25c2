// Reporting progress. Each stage counts its own steps, and has a fixed part of one scale, so the caller sees one rise.

package packer

// A stage is a part of the work, with about its share of the time.
type stage int

const (
	surveying stage = iota
	choosing
	encoding
	training
	encodingAgain
)

// stageEnds are in thousandths of a Write that does not train.
var stageEnds = [...]int{surveying: 150, choosing: 400, encoding: 1000, training: 1400, encodingAgain: 2000}

// A meter measures the progress of one stage.
type meter struct {
	stage       stage
	done, total int64
}

func (p *packer) begin(s stage, steps int) {
	p.meter = meter{stage: s, total: int64(max(steps, 1))}
	p.advance(0)
}

func (p *packer) advance(steps int) {
	if p.progress == nil {
		return
	}
	m := &p.meter
	m.done = min(m.done+int64(steps), m.total)
	start := 0
	total := stageEnds[encoding]
	if m.stage > surveying {
		start = stageEnds[m.stage-1]
	}
	if p.training {
		total = stageEnds[encodingAgain]
	}
	p.progress(start+int(int64(stageEnds[m.stage]-start)*m.done/m.total), total)
}
