package packer

// A PackError is a fault in packs that were given to Merge or to WithOver.
type PackError struct {
	// Packs are those to blame. They are counted from 0, through each stack from its lowest pack up.
	Packs []int
	// Err is the fault.
	Err error
}

// Error returns the message of Err. It does not name the packs, since only the caller knows their names.
func (e *PackError) Error() string { return e.Err.Error() }

// Unwrap returns Err.
func (e *PackError) Unwrap() error { return e.Err }
