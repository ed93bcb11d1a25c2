// The two rules of "Names" that hold across a whole pack. An entry and a name inside it need not be neighbours, since
// "a.b" sorts between "a" and "a/b". So every earlier name that the last one starts with is remembered.

package packfile

import (
	"fmt"
	"strings"
)

// An Order checks that names rise, and that no entry is the folder of another.
type Order struct {
	prefixes []string // the last name, after the earlier ones that it starts with
}

// Add takes the next name, unless it clashes.
func (o *Order) Add(name string) error {
	n := len(o.prefixes)
	switch {
	case n > 0 && name == o.prefixes[n-1]:
		return fmt.Errorf("%w %q: two entries have it", ErrName, name)
	case n > 0 && name < o.prefixes[n-1]:
		return fmt.Errorf("%w %q: it is out of order", ErrName, name)
	}
	for n > 0 && !strings.HasPrefix(name, o.prefixes[n-1]) {
		n--
	}
	if n > 0 && name[len(o.prefixes[n-1])] == '/' {
		return fmt.Errorf("%w %q: %q is an entry, not a folder", ErrName, name, o.prefixes[n-1])
	}
	o.prefixes = append(o.prefixes[:n], name)
	return nil
}
