package evaluate

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/markv/markv/cmd/markv/internal/corpus"
)

// A split deals the members into folds. Variants of a shader tend to share a folder, or failing that a name,
// so it keeps together the largest such groups of which there are enough.
type split struct {
	members []corpus.Member
	foldOf  []int // by member
	folds   int
	by      string // what the groups are
}

// The groups of a split.
const (
	byFolder = "folder"
	byStem   = "file name up to its first dot"
	byFile   = "file"
)

func newSplit(members []corpus.Member, folds int) (*split, error) {
	deepest := 0
	for _, m := range members {
		deepest = max(deepest, strings.Count(m.Path, "/"))
	}
	s := &split{members: members, folds: folds, by: byFolder}
	for depth := range deepest + 1 {
		if s.deal(func(file string) string { return ancestor(file, depth) }) {
			return s, nil
		}
	}
	if s.by = byStem; s.deal(stem) {
		return s, nil
	}
	if s.by = byFile; s.deal(func(file string) string { return file }) {
		return s, nil
	}
	return nil, fmt.Errorf("%d folds need as many modules, and there are %d", folds, len(members))
}

// ancestor returns the first folders of a file's path, at most depth of them.
func ancestor(file string, depth int) string {
	parts := strings.Split(file, "/")
	return strings.Join(parts[:min(depth, len(parts)-1)], "/")
}

func stem(file string) string {
	name, _, _ := strings.Cut(path.Base(file), ".")
	return strings.ToLower(name)
}

// deal gives each group, from the largest, to the fold with the fewest bytes. It fails if there are too few.
func (s *split) deal(groupOf func(file string) string) bool {
	type key struct {
		set  int
		name string
	}
	groups, sizes := map[key][]int{}, map[key]int64{}
	for i, m := range s.members {
		k := key{name: groupOf(m.Path)} // one name in two sets may be two builds of the same shaders
		if k.name == "" {
			k.set = m.Set
		}
		groups[k], sizes[k] = append(groups[k], i), sizes[k]+int64(len(m.Data))
	}
	if len(groups) < s.folds {
		return false
	}
	s.foldOf = make([]int, len(s.members))
	loads := make([]int64, s.folds)
	for _, k := range slices.SortedFunc(maps.Keys(groups), func(a, b key) int {
		return cmp.Or(cmp.Compare(sizes[b], sizes[a]), cmp.Compare(groups[a][0], groups[b][0]))
	}) {
		fold := slices.Index(loads, slices.Min(loads))
		loads[fold] += sizes[k]
		for _, i := range groups[k] {
			s.foldOf[i] = fold
		}
	}
	return true
}

// A fold is the members to test, and those that may be trained on: the rest, less any copy of one tested.
type fold struct {
	training, test []corpus.Member
	indexes        []int // of test, among all members
}

func (s *split) fold(number int) (fold, error) {
	var f fold
	tested := map[string]bool{}
	for i, m := range s.members {
		if s.foldOf[i] == number {
			f.test, f.indexes, tested[corpus.Hash(m.Data)] = append(f.test, m), append(f.indexes, i), true
		}
	}
	for i, m := range s.members {
		if s.foldOf[i] != number && !tested[corpus.Hash(m.Data)] {
			f.training = append(f.training, m)
		}
	}
	if len(f.training) == 0 {
		return f, errors.New("all the modules left to train on are copies of those held out")
	}
	return f, nil
}

// holdOut sets aside about a fifth of the members, or one of fewer than five.
func holdOut(members []corpus.Member) (f fold, by string, err error) {
	if len(members) < 2 {
		return f, "", errors.New("it takes two modules to hold one out")
	}
	s, err := newSplit(members, min(5, len(members)))
	if err != nil {
		return f, "", err
	}
	f, err = s.fold(s.folds / 2) // the first fold may be one huge group, and the last a tiny one
	return f, s.by, err
}
