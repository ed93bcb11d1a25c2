package vectors

import (
	"slices"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/streamfile"
)

const badHeader = "in its header"

// stream seals the fields that follow the model's id.
func stream(versionAndMethod byte, fields ...[]byte) []byte {
	return sealed([]byte{0xB5, 0x56, versionAndMethod}, modelID(), slices.Concat(fields...))
}

// Streams returns streams, to be decoded with Model, for the rules that come before a body's bits.
func Streams() []Vector {
	var l list
	size := varint(baseSize)
	file := stream(0x10, size, baseBody)
	l.sound("a stream", file)
	l.refused("magic", streamfile.ErrNotStream, "", sealed(with(file[:len(file)-4], 1, 'W')))
	l.refused("version 3, before the checksum", format.ErrTooNew, "version 3", with(file, 2, 0x30))
	l.refused("method 2, before the checksum", format.ErrTooNew, "method 2", with(file, 2, 0x12))
	l.refused("another model", format.ErrWrongModel, "is needed", sealed(with(file[:len(file)-4], 3, ^file[3])))
	l.refused("Size over 2^30", format.ErrTooLarge, "of the format", stream(0x10, varint(1<<30+1), baseBody))
	l.corrupt("Size over 2^30, and a wrong checksum", "checksum", badSeal(stream(0x10, varint(1<<30+1), baseBody)))
	l.corrupt("version 0", badHeader, stream(0x00, size, baseBody))
	l.corrupt("version 0 with a reserved method", badHeader, stream(0x02, size, baseBody))
	l.corrupt("only the magic", badHeader, file[:2])
	l.corrupt("no Size", badHeader, stream(0x10))
	l.corrupt("checksum", "checksum", badSeal(file))

	twins(&l, "the bytes of Size", badHeader, 5, 6, func(n int) []byte {
		return stream(0x10, longVarint(baseSize, n), baseBody)
	})
	twins(&l, "the bytes of Base", badHeader, 2, 3, func(n int) []byte {
		return stream(0x11, size, longVarint(soundBase, n), onBaseBody)
	})

	// A stored body makes no use of its base, which is checked even so.
	storedOn := func(base int) []byte { return stream(0x11, varint(4), varint(base), []byte(spirvMagic)) }
	twins(&l, "a base that does not exist", "the model has no base 3", soundBase, noSuchBase, storedOn)
	twins(&l, "a stored base", "it is not coded", soundBase, storedBase, storedOn)
	twins(&l, "a damaged base", "base 2 of the model", soundBase, damagedBase, storedOn)

	stored := func(module string) []byte { return stream(0x10, varint(len(module)), []byte(module)) }
	twins(&l, "stored, with no magic", "not SPIR-V", "\x07\x23\x02\x03", "\x07\x23\x02\x04", stored)
	twins(&l, "stored, with part of the magic", "not SPIR-V", spirvMagic, spirvMagic[:3], stored)
	twins(&l, "a body longer than Size", "longer than its module", 5, 4, func(size int) []byte {
		return stream(0x10, varint(size), []byte(spirvMagic+"\x00"))
	})
	twins(&l, "a coded module with no header", "no whole header", 20, 19, func(size int) []byte {
		tail := field(0, 8).times(size % 4)
		return stream(0x10, varint(size), (start + tail + end).bytes())
	})
	l.formStreams()
	return l
}

// longVarint spells a value below 128 in n bytes, where n is at least 2.
func longVarint(value, n int) []byte {
	return slices.Concat([]byte{0x80 | byte(value)}, slices.Repeat([]byte{0x80}, n-2), []byte{0})
}
