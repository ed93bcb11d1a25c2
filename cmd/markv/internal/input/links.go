package input

import (
	"fmt"

	"github.com/markv/markv/cmd/markv/internal/paths"
)

// A link to a folder gives each file there one more name, which is what it is for. But links inside linked folders
// multiply: ten folders that all link to each other give a file a million names. These limits are on such nested
// links alone. Past one the walk fails, since leaving names out would make a pack that lacks entries.
const (
	maxLinkDepth    = 16 // links to folders on one path
	maxNestedVisits = 64 // times that nested links lead to one folder
)

// A linkCount keeps one walk within those limits. Its zero value is ready.
type linkCount struct {
	folders paths.Identities
	visits  map[string]int // by the first path that led to the folder
}

// follow counts a link to a folder, which is the depth-th on its path.
func (c *linkCount) follow(link File, depth int) error {
	if depth == 1 {
		return nil
	}
	if depth > maxLinkDepth {
		return fmt.Errorf("its path has more than %d links to folders; remove some, or name the files", maxLinkDepth)
	}
	first, known := c.folders.Find(link.Info)
	if !known {
		first = link.Path
		c.folders.Add(first, link.Info)
	}
	if c.visits == nil {
		c.visits = map[string]int{}
	}
	c.visits[first]++
	if c.visits[first] > maxNestedVisits {
		return fmt.Errorf("links inside linked folders lead here in more than %d ways; remove some, or name the files", maxNestedVisits)
	}
	return nil
}
