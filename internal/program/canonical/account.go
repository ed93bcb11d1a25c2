// Saying how each id got its number. The decoder reports only the fields that it reads, and most ids have none.
// So this walks the ids again beside those fields, which keeps the work out of the decoder's own loop.

package canonical

import "github.com/markv/markv/internal/program"

// An Observed is a field, as Decoder.Observe is told of it.
type Observed struct {
	Name  string
	Value uint32
	Bits  int
}

// An Account says where one id's number came from, and what its clues, its exception and the run before that cost.
type Account struct {
	Source string // for people
	Bits   int
}

var sourceNames = [sources]string{
	fromHash: "hash", fromClue: "stripped name", fromRest: "rest", fromName: "name",
	fromNear: "near", fromBits: "spelt out", fromLeap: "leap",
}

// Accounts returns an Account for each index of defines. The arguments are those of a ReadNumbers that succeeded,
// and all the fields that were observed from ReadClues on.
func Accounts(p *program.Program, defines []uint32, fields []Observed) []Account {
	a := accountant{fields: fields, accounts: make([]Account, len(defines))}
	a.oldIDBits = a.clueBits()
	a.strippedBits = a.clueBits()
	a.start(p, defines, a.next().Value == 1, len(a.strippedBits) > 0)
	a.walkDefinitions()
	a.walkRest()
	return a.accounts
}

// An accountant takes the fields in the order in which a Decoder reads them.
type accountant struct {
	numberer
	fields                  []Observed // that are still to come
	oldIDBits, strippedBits []int      // of each clue that is still to come
	accounts                []Account
}

func (a *accountant) next() Observed {
	field := a.fields[0]
	a.fields = a.fields[1:]
	return field
}

// clueBits follows Decoder.readList.
func (a *accountant) clueBits() []int {
	bits := make([]int, a.next().Value)
	for i := range bits {
		for more := true; more; {
			field := a.next()
			bits[i] += field.Bits
			switch field.Name {
			case fieldNextClue:
				more = field.Value == 0
			case fieldOtherClue:
			case fieldStripped:
				more = field.Value >= shortStripped
			default:
				more = false
			}
		}
	}
	return bits
}

// walkDefinitions follows Decoder.ReadNumbers.
func (a *accountant) walkDefinitions() {
	run := a.next()
	for _, id := range a.program.Defined {
		account := &a.accounts[id]
		in := a.instructionAt(a.defines[id])
		if a.wantsOldID(in) != nil {
			account.Bits += a.oldIDBits[0]
			a.oldIDBits = a.oldIDBits[1:]
		}
		def := a.look(id, in)
		if run.Value != 1 {
			a.charge(id, def.source)
			run.Value -= min(run.Value, 1)
			continue
		}
		exception := a.next()
		account.Bits += run.Bits + exception.Bits
		a.learn(def, source(exception.Value))
		a.charge(id, source(exception.Value))
		run = a.next()
	}
}

// charge follows Decoder.give.
func (a *accountant) charge(id uint32, s source) {
	account := &a.accounts[id]
	account.Source = sourceNames[s]
	switch s {
	case fromClue:
		account.Bits += a.strippedBits[0]
		a.strippedBits = a.strippedBits[1:]
	case fromRest:
		a.postpone(id)
	case fromNear, fromBits, fromLeap:
		account.Bits += a.next().Bits
	}
}

// walkRest follows Decoder.readRest.
func (a *accountant) walkRest() {
	run := a.next()
	for _, ids := range a.restInOrder() {
		for _, id := range ids {
			if run.Value != 1 {
				run.Value -= min(run.Value, 1)
				continue
			}
			a.accounts[id].Source = "rest, moved"
			a.accounts[id].Bits += run.Bits + a.next().Bits
			run = a.next()
		}
	}
}
