package spirv

// Validate checks a module's structure, in time and memory linear in its size. It returns
// [ErrNotSPIRV], or a [*MalformedError] for the first of these faults:
//
//   - the data ends inside the header, an instruction or a word
//   - an instruction has a word count of zero, or too few words for its operands
//   - a string has no terminator
//   - an id is zero, is not below the bound, or is defined twice
//
// Opcodes, enum values and extra words that the grammar does not know are not faults,
// as a newer specification may allow them. Validate does not check types or control flow;
// spirv-val does.
func Validate(data []byte) error {
	c, err := newChecker(data)
	if err != nil {
		return err
	}
	for c.next() {
	}
	return c.err
}

// checker steps through a module's instructions and operands, and stops at a fault.
type checker struct {
	*reader
	walker walker
	header *Module
	stop   obstacle // in the current instruction
}

func newChecker(data []byte) (*checker, error) {
	header, body, err := open(data)
	if err != nil {
		return nil, err
	}
	ids := newIDTable[idFacts](header.Bound, body.words())
	return &checker{reader: body, walker: walker{ids: ids}, header: header}, nil
}

func (c *checker) next() bool {
	if c.reader.next() {
		c.err = c.check()
		return c.err == nil
	}
	return false
}

func (c *checker) check() error {
	if c.stop = c.walker.walk(c.Instruction); c.stop.malformed() {
		return c.malformed("%v %v", c.Op, c.stop)
	}
	for _, o := range c.walker.operands {
		switch id := c.Operands[o.start]; {
		case !o.isID():
		case id == 0:
			return c.malformed("%v has an id of zero", c.Op)
		case id >= c.header.Bound:
			return c.malformed("%v has id %d, but the bound is %d", c.Op, id, c.header.Bound)
		}
	}
	if c.walker.redefined {
		return c.malformed("%v defines id %d a second time", c.Op, c.walker.result)
	}
	return nil
}
