package spirv

// idTable holds a value for each id, the zero value at first. Its memory follows the size
// of the module and not the header's bound, which may be anything.
type idTable[T comparable] struct {
	dense  []T
	sparse map[uint32]T
}

// newIDTable returns a table that is fast for the ids that a module of that many words
// is likely to have. The zero table works too.
func newIDTable[T comparable](bound uint32, words int) idTable[T] {
	return idTable[T]{dense: make([]T, min(uint64(bound), uint64(words)))}
}

func (t *idTable[T]) get(id uint32) T {
	if id < uint32(len(t.dense)) {
		return t.dense[id]
	}
	return t.sparse[id]
}

func (t *idTable[T]) set(id uint32, value T) {
	if id < uint32(len(t.dense)) {
		t.dense[id] = value
		return
	}
	if t.sparse == nil {
		t.sparse = make(map[uint32]T)
	}
	t.sparse[id] = value
}
