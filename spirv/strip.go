package spirv

import (
	"slices"

	"github.com/markv/markv/internal/grammar"
)

// Strip returns a copy of a module without its debug information: names, source text,
// line numbers and the debug-info instruction sets, with the strings, constants, types,
// imports and extensions that only those used.
//
// Whatever a surviving instruction refers to stays, such as the format of a debugPrintf.
// So do decorations and the other non-semantic sets, which carry reflection data, and
// each OpName and OpMemberName for which keepName is true. keepName may be nil, or the
// MatchString method of a regular expression. Ids keep their numbers.
//
// The error matches [ErrNotSPIRV] or [ErrUnsafe].
func Strip(data []byte, keepName func(name string) bool) ([]byte, error) {
	return StripWith(data, StripOptions{KeepName: keepName})
}

// StripOptions say what [StripWith] spares. The zero value spares nothing.
type StripOptions struct {
	// KeepName, unless it is nil, picks the OpName and OpMemberName instructions that stay.
	KeepName func(name string) bool

	// KeepKernelInfo spares what an OpenCL host may ask about a kernel: the names of its
	// arguments, the strings that give their types and qualifiers, and the source language.
	KeepKernelInfo bool
}

// StripWith is [Strip] with more choice of what stays.
func StripWith(data []byte, options StripOptions) ([]byte, error) {
	m, err := link(data)
	if err != nil {
		return nil, err
	}
	s := stripper{
		linkedModule: m,
		options:      options,
		heads:        m.joinContinuations(),
		definitions:  newIDTable[int](m.Bound, m.words),
		dropped:      make([]bool, len(m.links)),
	}
	if options.KeepKernelInfo {
		s.arguments = m.kernelArguments()
		s.cutSourcesToLanguage()
	}
	var debugInfo []int
	for i, in := range m.Instructions {
		if id := m.links[i].result; id != nil {
			s.definitions.set(*id, s.heads[i]+1)
		}
		s.dropped[i] = s.isDebug(in)
		if m.setOf(in).debugInfo {
			debugInfo = append(debugInfo, i)
		}
	}

	// Drop all the types and constants that debug information uses, and then take back
	// everything that the rest of the module needs.
	s.follow(debugInfo, func(i int) bool {
		drop := !s.dropped[i] && isPlainDeclaration(m.Instructions[i].Op)
		s.dropped[i] = s.dropped[i] || drop
		return drop
	})
	s.follow(s.survivors(), func(i int) bool {
		restore := s.dropped[i]
		s.dropped[i] = false
		return restore
	})
	for i, head := range s.heads {
		s.dropped[i] = s.dropped[head]
	}
	s.dropExtension("SPV_KHR_non_semantic_info", func(in Instruction) bool {
		return in.Op == OpExtInstImport && m.imports[in.Operands[0]].nonSemantic
	})
	s.dropExtension("SPV_KHR_relaxed_extended_instruction", func(in Instruction) bool {
		return in.Op == OpExtInstWithForwardRefsKHR
	})

	kept := m.Instructions[:0]
	for _, i := range s.survivors() {
		kept = append(kept, m.Instructions[i])
	}
	m.Instructions = kept
	return m.MarshalBinary()
}

// stripper refers to instructions by their index.
type stripper struct {
	*linkedModule
	options     StripOptions
	arguments   map[uint32]bool // the ids whose names stay
	heads       []int           // see joinContinuations
	definitions idTable[int]    // index plus one
	dropped     []bool
}

func (s *stripper) isDebug(in Instruction) bool {
	switch in.Op {
	case OpSourceContinued, OpSourceExtension, OpLine, OpNoLine, OpModuleProcessed:
		return true
	case OpSource:
		return !s.options.KeepKernelInfo
	case OpString:
		return !s.options.KeepKernelInfo || !isArgumentTypes(stringAt(in.Operands[1:]))
	case OpName:
		return !s.arguments[in.Operands[0]] && !s.keepsName(in.Operands[1:])
	case OpMemberName:
		return !s.keepsName(in.Operands[2:])
	case OpExtInstImport:
		return s.imports[in.Operands[0]].debugInfo
	}
	return s.setOf(in).debugInfo
}

func (s *stripper) keepsName(words []uint32) bool {
	return s.options.KeepName != nil && s.options.KeepName(stringAt(words))
}

// cutSourcesToLanguage takes the file and the text from each OpSource.
func (s *stripper) cutSourcesToLanguage() {
	for i, in := range s.Instructions {
		if in.Op == OpSource {
			s.Instructions[i].Operands = in.Operands[:sourceLanguageWords]
			s.links[i].uses = nil
		}
	}
}

// isPlainDeclaration reports whether op declares something that has no effect unless it is
// used. Variables and specialisation constants are part of a module's interface.
func isPlainDeclaration(op Op) bool {
	switch op {
	case OpConstant, OpConstantTrue, OpConstantFalse, OpConstantComposite, OpConstantNull, OpUndef:
		return true
	}
	return grammar.Core().Lookup(uint32(op)).Class == "Type-Declaration"
}

func (s *stripper) survivors() []int {
	list := make([]int, 0, len(s.dropped))
	for i, dropped := range s.dropped {
		if !dropped {
			list = append(list, i)
		}
	}
	return list
}

// follow visits the definition of each id that the pending instructions use, and goes on
// from those for which visit is true. That must be so at most once for each.
func (s *stripper) follow(pending []int, visit func(i int) bool) {
	for next := 0; next < len(pending); next++ {
		for _, id := range s.links[pending[next]].uses {
			if i := s.definitions.get(*id) - 1; i >= 0 && visit(i) {
				pending = append(pending, i)
			}
		}
	}
}

// dropExtension drops an OpExtension if instructions needed it and all of them are dropped.
func (s *stripper) dropExtension(name string, needs func(Instruction) bool) {
	if !slices.ContainsFunc(s.Instructions, needs) {
		return
	}
	for i, in := range s.Instructions {
		if !s.dropped[i] && needs(in) {
			return
		}
	}
	for i, in := range s.Instructions {
		if in.Op == OpExtension && stringAt(in.Operands) == name {
			s.dropped[i] = true
		}
	}
}
