// Package spirvfuzz makes test inputs for programs that read SPIR-V. Random bytes seldom
// get past a module's header; these modules follow the grammar, and then break it on purpose.
//
// [Generate] makes a module, [Mutate] damages one, and [Shrink] reduces one that shows a
// fault. [GenerateWith] can keep to modules that other tools' parsers accept.
//
// The same arguments give the same bytes on every machine, though a release with a
// newer grammar may give others: keep a failing module, not its seed.
package spirvfuzz

import "github.com/markv/markv/spirv"

// marshal relies on this package never making an instruction too long.
func marshal(m *spirv.Module) []byte {
	data, err := m.MarshalBinary()
	if err != nil {
		panic("spirvfuzz: " + err.Error())
	}
	return data
}
