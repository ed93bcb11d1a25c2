// Package study measures models on folders of modules, for the commands that train and judge them.
// Every figure comes from the real encoder.
package study

// A Module is one file of a Set.
type Module struct {
	Path string // below the set's folder, with slashes
	Data []byte
	Hash string // of the file as it was read, before any stripping or renumbering
}

// A Set is the modules under one folder.
type Set struct {
	Name    string
	Weight  int
	Modules []Module
}

// A member is a module with the index of its set.
type member struct {
	*Module
	set int
}

func membersOf(sets []Set) []member {
	var members []member
	for i := range sets {
		for j := range sets[i].Modules {
			members = append(members, member{&sets[i].Modules[j], i})
		}
	}
	return members
}

func bytesOf(members []member) (size int64) {
	for _, m := range members {
		size += int64(len(m.Data))
	}
	return size
}

func sum(values []int64) (total int64) {
	for _, value := range values {
		total += value
	}
	return total
}

// ratio is a over b, or 0 if b is 0.
func ratio(a, b int64) float64 {
	if b == 0 {
		return 0
	}
	return float64(a) / float64(b)
}
