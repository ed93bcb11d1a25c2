package spirv_test

import (
	"fmt"
	"log"

	"github.com/markv/markv/spirv"
)

func Example() {
	module := spirv.Module{Version: 0x00010600, Bound: 50, Instructions: []spirv.Instruction{
		{Op: spirv.OpName, Operands: append([]uint32{40}, spirv.StringWords("half")...)},
		{Op: spirv.OpTypeFloat, Operands: []uint32{7, 32}},
		{Op: spirv.OpConstant, Operands: []uint32{7, 40, 0x3F000000}},
	}}
	data, err := module.MarshalBinary()
	if err != nil {
		log.Fatal(err)
	}
	if data, err = spirv.Strip(data, nil); err != nil {
		log.Fatal(err)
	}
	if data, err = spirv.Renumber(data); err != nil {
		log.Fatal(err)
	}
	small, err := spirv.Parse(data)
	if err != nil {
		log.Fatal(err)
	}
	var disassembler spirv.Disassembler
	for _, in := range small.Instructions {
		fmt.Println(disassembler.Line(in))
	}
	fmt.Println(spirv.Validate(data[:len(data)-4]))
	// Output:
	// %1 = OpTypeFloat 32
	// %2 = OpConstant %1 0.5
	// malformed SPIR-V at word 8: the file ends inside OpConstant, after 3 of its 4 words
}
