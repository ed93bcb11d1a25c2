// Writing names ("Names"). The format allows many spellings of a name, in literals and matches. The cheapest is found
// as a shortest path over the name's bytes. This is search, not format: any spelling reads back the same.

package packfile

import (
	"cmp"
	"math"
	"slices"
)

// matchCandidates bounds the earlier places that are tried for each match.
const matchCandidates = 16

// Alphabet returns the bytes that sorted names need, the commonest first.
func Alphabet(names []string) []byte {
	var counts [256]int
	count := func(text string, weight int) {
		for _, b := range []byte(text) {
			counts[b] += weight
		}
	}
	// What is new in a name is a fair guess at its literals.
	previous := ""
	for _, name := range names {
		rest := name[sharedPrefix(previous, name):]
		end := len(rest)
		for end > 0 && len(rest)-end < len(previous) && rest[end-1] == previous[len(previous)-1-(len(rest)-end)] {
			end--
		}
		count(rest[:end], 1)
		if end == len(rest) {
			counts[0]++
		}
		previous = name
	}
	var alphabet []byte
	for b, n := range counts {
		if n > 0 {
			alphabet = append(alphabet, byte(b))
		}
	}
	slices.SortStableFunc(alphabet, func(a, b byte) int { return cmp.Compare(counts[b], counts[a]) })
	return alphabet
}

func sharedPrefix[T string | []byte](a, b T) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}

// A speller finds short ways to write the names of one block.
type speller struct {
	numberWriter
	ranks   [256]int
	text    []byte
	latest  map[[minMatch]byte]int // 1 + the last place with these bytes
	earlier []int                  // by place: 1 + the one before it with the same bytes
	steps   []spellStep
}

// A spellStep is the cheapest way found to reach a byte of a name.
type spellStep struct {
	bits     int
	literals int // since the last match
	length   int // of the match that ends here, or 0
	distance int
}

func namesBytes(alphabet []byte, names []string) []byte {
	s := speller{numberWriter: newNumberWriter(), latest: map[[minMatch]byte]int{}}
	for rank, b := range alphabet {
		s.ranks[b] = rank
	}
	previous := ""
	for _, name := range names {
		kept := sharedPrefix(previous, name)
		s.number(len(previous)-kept, dropOrder)
		from := len(s.text) + kept
		s.text = append(append(s.text, name...), 0)
		s.index()
		s.plan(from)
		s.write(from, len(s.text)-from)
		previous = name
	}
	return s.bytes()
}

// index notes the new places in the text at which a match could start.
func (s *speller) index() {
	for at := len(s.earlier); at+minMatch <= len(s.text); at++ {
		key := [minMatch]byte(s.text[at:])
		s.earlier = append(s.earlier, s.latest[key])
		s.latest[key] = at + 1
	}
}

// plan fills in the steps for the text from an offset on, as a shortest path.
func (s *speller) plan(from int) {
	s.steps = append(s.steps[:0], spellStep{bits: numberBits(0, literalsOrder)})
	for range len(s.text) - from {
		s.steps = append(s.steps, spellStep{bits: math.MaxInt32})
	}
	for at := from; at < len(s.text); at++ {
		i := at - from
		here := s.steps[i]
		longerCount := numberBits(here.literals+1, literalsOrder) - numberBits(here.literals, literalsOrder)
		s.offer(i+1, spellStep{bits: here.bits + longerCount + numberBits(s.ranks[s.text[at]], rankOrder), literals: here.literals + 1})
		// Nearer places come first and cost less, so a farther one is offered only for the lengths that it adds.
		longest := minMatch - 1
		for place, tries := at, 0; place < len(s.earlier) && s.earlier[place] > 0 && tries < matchCandidates; tries++ {
			place = s.earlier[place] - 1
			if at-place > maxDistance {
				break
			}
			for length := sharedPrefix(s.text[place:at], s.text[at:]); longest < length; {
				longest++
				bits := numberBits(longest-minMatch, matchOrder) + numberBits(at-place-1, distanceOrder) + numberBits(0, literalsOrder)
				s.offer(i+longest, spellStep{bits: here.bits + bits, length: longest, distance: at - place})
			}
		}
	}
}

func (s *speller) offer(i int, step spellStep) {
	if step.bits < s.steps[i].bits {
		s.steps[i] = step
	}
}

// write writes the first n bytes of the plan.
func (s *speller) write(from, n int) {
	if n == 0 {
		return
	}
	last := s.steps[n]
	end := n - last.length
	start := end - s.steps[end].literals
	s.write(from, start)
	s.number(end-start, literalsOrder)
	for _, b := range s.text[from+start : from+end] {
		s.number(s.ranks[b], rankOrder)
	}
	if last.length > 0 {
		s.number(last.length-minMatch, matchOrder)
		s.number(last.distance-1, distanceOrder)
	}
}
