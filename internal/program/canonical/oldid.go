// Finding the ids that a function, or an array's length, had before remapping. They went into the hashes and are gone,
// but they were small, so trying one after another soon meets the one that gives the numbers in the module.
// A wrong answer costs misses, and never exactness.

package canonical

const (
	// maxOldID is above any number that the tools give, so that a module may have been remapped twice.
	maxOldID = 1 << 15
	// The whole search of a module may try so many old ids. That keeps it linear where no function's can be found.
	firstTries  = 1 << 16
	triesPerID  = 256
	maxTriedIDs = 1 << 22

	probes    = 3  // results that each old id is tried on. An edit may have spoilt the first
	witnesses = 12 // results that have to bear out one that passes
	// secondLook is how many more are tried after one that only some witnesses bear out.
	secondLook = 1 << 13
	// drift is how far above its home collisions may have pushed a witness.
	drift = 4
)

// findOldID returns the old id that an instruction wants. ids are the one that it defines and all after that.
func (e *Encoder) findOldID(in instruction, ids []uint32) uint32 {
	previous := uint32(0)
	if n := len(e.clues.OldIDs); n > 0 {
		previous = e.clues.OldIDs[n-1]
	}
	if in.opcode() == opTypeArray {
		return e.findLength(e.factsOf(in.word(2)).hash, e.numbers[ids[0]], previous)
	}
	return e.findFunction(ids, previous)
}

// findLength returns the lowest old id that gives an array its number, or else fallback.
func (e *Encoder) findLength(element, number, fallback uint32) uint32 {
	for oldID := uint32(1); oldID <= typeHomes && e.tries > 0; oldID++ {
		e.tries--
		if home := typeHome(arrayHash(element, oldID)); number-home < nearReach && e.free(home) == number {
			return oldID
		}
	}
	return fallback
}

// A witness is a result in a function. Its hash is slope × the function's old id + offset.
type witness struct{ slope, offset, number uint32 }

func (w witness) distance(oldID uint32) uint32 { return w.number - resultHome(w.slope*oldID+w.offset) }

// findFunction tries the old ids outward from the one before, as functions are mostly numbered in order.
func (e *Encoder) findFunction(ids []uint32, previous uint32) uint32 {
	var room [witnesses]witness
	all := e.appendWitnesses(room[:0], ids)
	if len(all) == 0 {
		return previous
	}
	// Hashes wrap, so a wrong old id can fit half of the witnesses. Short of all, the search goes on for a while.
	best, most := previous, min((len(all)+1)/2, probes)-1
	last := uint32(2 * maxOldID)
	first := all[:min(len(all), probes)]
	for step := uint32(0); step < last && e.tries > 0; step++ {
		oldID := previous + step>>1
		if step%2 == 1 {
			oldID = previous - step>>1 - 1
		}
		if oldID >= maxOldID {
			continue
		}
		e.tries--
		for _, w := range first {
			if w.distance(oldID) >= drift {
				continue
			}
			if count := borneOut(all, oldID); count == len(all) {
				return oldID
			} else if count > most {
				best, most = oldID, count
				last = min(last, step+secondLook)
			}
		}
	}
	return best
}

func borneOut(all []witness, oldID uint32) (count int) {
	for _, w := range all {
		if w.distance(oldID) < drift {
			count++
		}
	}
	return count
}

// appendWitnesses fills all with the first results of a function whose numbers could be hashes of their windows.
func (e *Encoder) appendWitnesses(all []witness, ids []uint32) []witness {
	index := e.nextMark
	for i, id := range ids {
		at := e.defines[id]
		if len(all) == cap(all) || at == 0 || i > 0 && e.instructionAt(at).opcode() == opFunction {
			break
		}
		if number := e.numbers[id]; number-firstResult < resultHomes+drift {
			index = e.markAt(at, index)
			offset := e.windowHash(0, index)
			all = append(all, witness{e.windowHash(1, index) - offset, offset, number})
		}
	}
	return all
}
