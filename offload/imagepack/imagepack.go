// Package imagepack keeps device images in markv packs, and gets them back.
//
// [ContainerInputs] and [TableInputs] give the entries for package packer to write. A [Reader] finds
// the bundles and SYCL tables in a pack, and the image that has a kernel. docs/offload.md lists
// the entries' names and attributes.
package imagepack

import (
	"github.com/markv/markv/markv/pack"
	_ "github.com/markv/markv/markv/pack/zstd" // native images and a table's other files
)

// An Input is an entry of a pack to be, and converts to a packer.Input.
// It is a type of its own so that a program that only reads packs does not link the packer.
type Input struct {
	Name       string
	Attributes []pack.Attribute
	Read       func() ([]byte, error)
}
