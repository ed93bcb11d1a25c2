// Decode writes the module of a stream to standard output.
package main

import (
	"fmt"
	"os"

	"github.com/markv/markv/markv"
)

func main() {
	data, err := os.ReadFile(os.Args[1])
	if err == nil {
		data, err = markv.Decode(nil, data)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Stdout.Write(data)
}
