package bases

// Measure replaces the guesses that matter most with true costs. It calls cost once for the modules alone, and
// then for up to rounds lists of links, each with a module at most once.
func (g *Graph) Measure(rounds int, cost func([]Link) ([]int, error)) error {
	links := make([]Link, len(g.nodes))
	for v := range links {
		links[v] = Link{v, None}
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
		usable := round >= rounds/4
		if usable {
			g.anneal(rounds)
		}
		links = links[:0]
		for v := range g.nodes {
			if base := g.mostPromising(&g.nodes[v], usable); base != None {
				links = append(links, Link{v, base})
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
	// The cost alone counts for little, as it says little of the cost against a base.
	measured, guessed := int64(n.alone)/16+1, int64(guessAlone(&g.sketches[link.Module]))/16+1
	least := int32(0)
	for i := range n.edges {
		e := &n.edges[i]
		if int(e.base) == link.Base {
			e.cost, e.measured = cost, true
		}
		if e.measured {
			measured, guessed = measured+int64(e.cost), guessed+int64(e.guess)
			if least == 0 || e.cost < least {
				least = e.cost
			}
		}
	}
	for i := range n.edges {
		if e := &n.edges[i]; !e.measured {
			e.cost = max(int32(min(int64(e.guess)*measured/guessed*9/8, int64(n.alone))), least+1)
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
