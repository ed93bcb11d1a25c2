// Correcting guesses by coding. There is time to code each module against only a few bases, so each round tries the
// one that looks best of those untried. Each true cost also shows how far off that module's other guesses are.

package bases

const (
	// nearestPart divides the rounds: the first quarter pays no heed to levels.
	nearestPart = 4
	// aloneDiscount divides the weight of the cost alone, which says little of the cost against a base.
	aloneDiscount = 16
	// An edge that is still a guess is taken to cost an eighth more, so that a measured one is preferred.
	doubtedEighths = 9
)

// Measure replaces the guesses that matter most with true costs. It calls cost once for the free modules alone, and
// then for up to rounds lists of links, each with a module at most once.
func (g *Graph) Measure(rounds int, cost func([]Link) ([]int, error)) error {
	links := make([]Link, len(g.free))
	for i, v := range g.free {
		links[i] = Link{int(v), None}
	}
	for round := 0; round <= rounds && len(links) > 0; round++ {
		costs, err := cost(links)
		if err != nil {
			return err
		}
		for i, link := range links {
			g.record(link, int32(costs[i]))
		}
		// The first rounds find each module's nearest bases, and the others those that the forest can use.
		usable := round >= rounds/nearestPart
		if usable {
			g.anneal(rounds)
		}
		links = links[:0]
		for _, v := range g.free {
			if base := g.mostPromising(&g.nodes[v], usable); base != None {
				links = append(links, Link{int(v), base})
			}
		}
	}
	return nil
}

// record notes a true cost, and scales the module's other guesses by how wrong those measured have been.
func (g *Graph) record(link Link, cost int32) {
	n := &g.nodes[link.Module]
	if link.Base == None {
		n.alone = cost
	}
	measured := int64(n.alone)/aloneDiscount + 1
	guessed := int64(guessAlone(&g.sketches[link.Module]))/aloneDiscount + 1
	least := int32(0)
	for i := range n.edges {
		e := &n.edges[i]
		if int(e.base) == link.Base {
			e.cost = cost
			e.measured = true
		}
		if e.measured {
			measured += int64(e.cost)
			guessed += int64(e.guess)
			if least == 0 || e.cost < least {
				least = e.cost
			}
		}
	}
	for i := range n.edges {
		if e := &n.edges[i]; !e.measured {
			scaled := int64(e.guess) * measured / guessed * doubtedEighths / 8
			e.cost = max(int32(min(scaled, int64(n.alone))), least+1) // never ahead of the best measured edge
		}
	}
	n.sortEdges()
}

// mostPromising returns the base of the cheapest edge that is still a guess, or None.
// If usable is set, it prefers one to a lower level.
func (g *Graph) mostPromising(n *node, usable bool) int {
	base := None
	for _, e := range n.edges {
		if e.measured {
			continue
		}
		if !usable || g.nodes[e.base].level < n.level {
			return int(e.base)
		}
		if base == None {
			base = int(e.base)
		}
	}
	return base
}
