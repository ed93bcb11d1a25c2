// Keeping a deep search linear. The lists of like places grow with the module, and on random input none of those
// places is any good. Walking each list to the level's full depth would then make a large module far slower, for each
// byte, than a small one. So a search has to earn its depth: by finding long or exact repeats.

package search

// An allowance is how many more places a search may try, besides the first freeTries of each list.
type allowance int64

// earn is told of a find.
func (a *allowance) earn(tries int) { *a += allowance(tries) }

// permits reports whether another place may be tried after so many of its list, and if so pays for it.
func (a *allowance) permits(tried int) bool {
	if tried < freeTries {
		return true
	}
	if *a <= 0 {
		return false
	}
	*a--
	return true
}
