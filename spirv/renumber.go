package spirv

// Renumber returns a copy of a module whose ids are 1, 2, 3... in the order of the
// instructions that define them, with the smallest bound. Ids that nothing defines come
// last, in order of use. The error matches [ErrNotSPIRV] or [ErrUnsafe].
func Renumber(data []byte) ([]byte, error) {
	m, err := link(data)
	if err != nil {
		return nil, err
	}
	if m.doubt != nil {
		return nil, m.doubt
	}
	numbers := newIDTable[uint32](m.Bound, m.words)
	m.Bound = 1
	renumber := func(id *uint32) {
		if numbers.get(*id) == 0 {
			numbers.set(*id, m.Bound)
			m.Bound++
		}
		*id = numbers.get(*id)
	}
	for _, l := range m.links {
		if l.result != nil {
			renumber(l.result)
		}
	}
	for _, l := range m.links {
		for _, id := range l.uses {
			renumber(id)
		}
	}
	return m.MarshalBinary()
}
