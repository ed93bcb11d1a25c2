// Package packfile reads and writes the parts of a pack: the header, the blocks of the index, and the records.
//
// A pack is a header, perhaps a model, the directory of the index, the index's blocks, and the entries' records.
// This package turns each part into bytes and back. Package pack decides which to read, and package packer what
// goes in them. Names in quotes are sections of docs/format.md.
//
// This file gathers the format's constants. None of them may change.
package packfile

import "github.com/markv/markv/internal/format"

// "Header".
const (
	Magic = "\xB5MVP"

	MaxEntries    = 1 << 26
	MaxDepth      = 64
	MaxIndexSize  = 1<<32 - 1
	maxDataSize   = 1 << 60
	maxAlphabet   = 255
	MaxHeaderSize = overlayFixedSize + maxAlphabet + format.ChecksumSize
)

// The offsets of the header's fields ("Header").
const (
	versionAt      = 4
	depthAt        = 5
	modelIDAt      = 6
	entriesAt      = 10
	modelSizeAt    = 14
	indexSizeAt    = 18
	dataSizeAt     = 22
	alphabetSizeAt = 30
	fixedSize      = 31 // the alphabet comes next in format 1
)

// The offsets of the fields that format 2 adds ("The pack in format 2").
const (
	blockBitsAt      = 31
	kindAt           = 32
	packIDAt         = 33
	wholeFixedSize   = 41 // the alphabet comes next in a whole pack
	belowIDAt        = 41
	markCountAt      = 49
	overlayFixedSize = 53
)

// "Overlays".
const (
	MarkSize    = 4
	maxMarks    = MaxEntries / MaxBlockEntries
	stackFactor = 3 // of the id of the stack below
)

// "Directory".
const (
	SlotSize     = 4
	MaxBlockSize = 1 << 21
)

// "Block".
const (
	// MaxBlockEntries is the number of entries in each block but the last in format 1, and the most in format 2.
	MaxBlockEntries = 1 << maxBlockBits
	maxBlockBits    = 7

	namesSizeAt   = 8 // after First_Record
	blockHeadSize = 12
)

// A row starts with its method in format 1, and with its form in format 2 ("Rows").
const (
	methodBits = 3
	formBits   = 8
)

// "Names".
const (
	MaxName     = 4095
	maxDistance = 4096
	minMatch    = 3
)

// The index is made of Exp-Golomb numbers. Each field has the order that suits its usual values
// ("Rows", "Names").
const (
	sizeOrder       = 12
	linkOrder       = 4
	lengthOrder     = 7
	attributesOrder = 5
	dropOrder       = 3
	literalsOrder   = 0
	rankOrder       = 3
	matchOrder      = 2
	distanceOrder   = 6

	maxNumberBits = 31 // after the leading zeros, so that a number is an int on any machine
)
