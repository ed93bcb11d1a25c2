// This program uses as much of package spirv as a decoder does.
package main

import (
	"fmt"
	"os"

	"github.com/markv/markv/spirv"
)

func main() {
	order, ok := spirv.ByteOrder([]byte(os.Args[0]))
	fmt.Println(order, ok, spirv.Magic, spirv.Op(len(os.Args)) == spirv.OpLoad)
}
