// Symbols from the events of the quick coding. Its decoder knows only steps, so their instructions are found here.

package trace

import (
	"encoding/binary"
	"fmt"
	"sort"

	"github.com/markv/markv/internal/coding/quick"
	"github.com/markv/markv/internal/coding/quick/symbolname"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/spirv"
)

// A quickRun is one use of Symbols.
type quickRun struct {
	*Trace
	locator
	yield func(Symbol) bool
}

// traceQuick reports whether yield wants more. It takes a new decoder, which holds little until it is past the text.
func (t *Trace) traceQuick(yield func(Symbol) bool) (more bool) {
	run := quickRun{t, t.newLocator(), yield}
	// The body has been decoded before, so there is no error.
	_ = new(quick.Decoder).Trace(t.tracer.model.Quick, t.body, t.base.Quick(), func(event quick.Event) bool {
		more = run.visit(event)
		return more
	})
	return more
}

func (t *Trace) findStringPlaces() []quick.StringPlace {
	var d quick.Decoder
	_ = d.Read(t.tracer.model.Quick, t.body, t.base.Quick()) // as in traceQuick
	return d.StringPlaces()
}

func (r *quickRun) visit(event quick.Event) bool {
	s := Symbol{
		Index: int(event.Index), Escapes: event.Escapes, Value: event.Step.Value(), Text: string(event.Piece),
		CodeBits: int64(event.CodeBits), PlainBits: int64(event.PlainBits), Method: event.Field,
	}
	if event.Table != quick.NoTable {
		s.Table = &r.tracer.tables[event.Table]
	}
	switch {
	case event.At < 0:
	case event.Part == quick.PartText:
		r.locate(&s, int(r.strings[event.At].Step))
	default:
		r.locate(&s, event.At)
	}
	r.classify(&s, event)
	return r.yield(s) && (event.Length == 0 || r.markCopied(event.At, event.Length))
}

var quickKindOf = [...]Kind{
	quick.PartFrame: Header, quick.PartShape: Shapes, quick.PartText: Strings, quick.PartCopy: Copies, quick.PartNumbering: Numbering,
}

// classify fills in what a symbol is for, and how it says it.
func (r *quickRun) classify(s *Symbol, event quick.Event) {
	s.Kind = quickKindOf[event.Part]
	if s.Kind == Shapes || s.Kind == Copies {
		s.Operand = 0
	}
	if s.Table == nil {
		return
	}
	s.quick = quickSymbol{model: r.tracer.model.Quick.Quick, step: event.Step}
	switch {
	case event.Part == quick.PartStep:
		s.Kind = kindOfStep(event.Step, s.Operand)
		s.Method, s.List = symbolname.StepMethod(event.Step)
		s.quick.root = modelfile.QuickOperandRoot
	case event.Field != "":
		s.quick.root = modelfile.QuickNumberRoot
	default:
		s.quick.root = s.quick.model.Root(event.Table)
		s.Method = symbolname.Method(s.quick.root, event.Index)
	}
}

func kindOfStep(step quick.Step, operand int) Kind {
	switch {
	case quick.IsDefinition(step):
		return Numbering
	case step.Tag()&quick.TagID != 0:
		return IDs
	case operand == 0 || step.Tag()&quick.TagSpecial != 0: // a header, or where a string lies
		return Shapes
	}
	return Literals
}

// markCopied yields a symbol for each instruction that has any of a copy's steps.
func (r *quickRun) markCopied(first, length int) bool {
	end := r.wordOf(first + length)
	for word := r.wordOf(first); word < end; word = r.next {
		r.seek(word)
		if !r.yield(Symbol{Kind: Copies, Offset: r.offset, Op: r.op, Copied: true, Method: "copied"}) {
			return false
		}
	}
	return true
}

// A quickSymbol is what it takes to describe a Symbol of the quick coding that has a code word.
type quickSymbol struct {
	model *modelfile.Quick
	root  uint16 // by what the symbol is for: any step counts as an operand
	step  quick.Step
}

func (q quickSymbol) describe(s Symbol) string {
	switch {
	case q.root == modelfile.QuickOperandRoot:
		return symbolname.Step(q.step)
	case q.root == modelfile.QuickNumberRoot:
		return fmt.Sprintf("%s %d", s.Method, int32(s.Value))
	case q.root == modelfile.QuickTextRoot && s.Text != "":
		return fmt.Sprintf("%s %.60q", s.Method, s.Text)
	}
	return symbolname.Symbol(q.model, q.root, uint16(s.Index))
}

// A locator finds the instructions of steps. It walks the module from the start again to go back,
// which a trace does only for each of its few passes.
type locator struct {
	module  []byte
	order   binary.ByteOrder
	strings []quick.StringPlace

	offset, next int // the words at which the present instruction and the next start
	op           spirv.Op
}

func (t *Trace) newLocator() locator {
	order, _ := spirv.ByteOrder(t.Module)
	return locator{module: t.Module, order: order, strings: t.stringPlaces()}
}

func (l *locator) locate(s *Symbol, step int) {
	l.seek(l.wordOf(step))
	s.Offset = l.offset
	s.Op = l.op
	before := sort.Search(len(l.strings), func(i int) bool { return l.wordOfString(i) >= l.offset })
	s.Operand = step - (l.offset - spirv.HeaderWords - l.extraWords(before))
}

// extraWords returns how many more words than steps the first n strings take.
func (l *locator) extraWords(n int) int {
	if n == 0 {
		return 0
	}
	return int(l.strings[n-1].ExtraWords)
}

func (l *locator) wordOfString(i int) int {
	return spirv.HeaderWords + int(l.strings[i].Step) + l.extraWords(i)
}

func (l *locator) wordOf(step int) int {
	before := sort.Search(len(l.strings), func(i int) bool { return int(l.strings[i].Step) >= step })
	return spirv.HeaderWords + step + l.extraWords(before)
}

// seek goes to the instruction that has a word. A word that starts no whole instruction stands alone.
func (l *locator) seek(word int) {
	if word < l.offset || l.next == 0 {
		l.next = spirv.HeaderWords
	}
	for l.next <= word {
		l.offset = l.next
		header := l.order.Uint32(l.module[4*l.offset:])
		l.op = spirv.Op(header)
		l.next += int(header >> 16)
		if l.next == l.offset || l.next > len(l.module)/4 {
			l.next = l.offset + 1
		}
	}
}
