package extract

import (
	"fmt"
	"path"
	"strings"
	"unicode"
)

// longestStem leaves room for what follows it in a file name of 255 bytes.
const longestStem = 150

// Names hands out names that are safe as paths, and that differ in more than letter case. Its zero value is ready.
type Names struct{ uses map[string]int }

// Take returns a name like the given one, which is relative and has forward slashes. A repeat gains "-2", "-3" and so on.
func (n *Names) Take(name string) string {
	if n.uses == nil {
		n.uses = map[string]int{}
	}
	folder, stem := path.Split(strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) || strings.ContainsRune(`\:*?"<>|`, r) {
			return '_'
		}
		return r
	}, name))
	name = folder + strings.ToValidUTF8(stem[:min(len(stem), longestStem)], "")
	key := strings.ToLower(name)
	for unique := name; ; unique = fmt.Sprintf("%s-%d", name, n.uses[key]) {
		if own := strings.ToLower(unique); n.uses[own] == 0 {
			n.uses[own] = 1
			return unique
		}
		n.uses[key]++
	}
}
