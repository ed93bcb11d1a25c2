// Choosing each module's base. Package bases does the search. This file decides how much trial coding the level can
// afford, and does that coding for it.

package packer

import (
	"github.com/markv/markv/internal/bases"
	"github.com/markv/markv/internal/coding"
)

// trials says, by level, how much coding may go into choosing bases: in bytes, and in times for each module.
var trials = [coding.Levels]struct{ bytes, rounds int64 }{
	coding.Default: {160 << 20, 20},
	coding.Best:    {4 << 30, 64},
}

// minRounds is the fewest trials for each module that tell more than the sketches do.
const minRounds = 2

// bytesToCode returns the size of the modules that may have to be coded.
func (p *packer) bytesToCode() (total int64) {
	for _, m := range p.modules {
		if !m.settled {
			total += int64(m.size)
		}
	}
	return total
}

// rounds returns how many bases each module can be tried against, within the level's allowance.
func (p *packer) rounds() int {
	allowed := trials[p.level]
	passes := allowed.bytes / (p.bytesToCode() + 1)
	rounds := passes - 1 // the first pass codes each module alone
	return int(max(min(rounds, allowed.rounds), 0))
}

// chooseBases returns each module's base, or bases.None.
func (p *packer) chooseBases() ([]int, error) {
	rounds := p.rounds()
	past := make([]bases.Past, len(p.modules))
	free := 0
	for i, m := range p.modules {
		past[i] = m.past
		if !m.past.Kept {
			free++
		}
	}
	p.begin(choosing, (rounds+1)*free)
	graph := bases.NewGraph(p.sketches, past, p.maxDepth, p.workers)
	if p.model.Quick != nil {
		graph.ReadShare = bases.QuickReadShare
	}
	if rounds >= minRounds && p.maxDepth > 0 {
		trial := task{model: p.model, earlier: p.settledBodies(), isTrial: true}
		trial.levels = []coding.Level{coding.Default} // the fast level misjudges modules that are mostly text
		err := graph.Measure(rounds, func(links []bases.Link) ([]int, error) {
			bodies, err := p.code(trial, links)
			costs := make([]int, len(bodies))
			for i, b := range bodies {
				costs[i] = len(b.Bytes)
			}
			return costs, err
		})
		if err != nil {
			return nil, err
		}
	}
	return graph.Forest(), nil
}
