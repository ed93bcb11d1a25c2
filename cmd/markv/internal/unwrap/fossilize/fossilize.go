// Package fossilize reads the shader modules of a Fossilize database (.foz), in which Steam and other
// tools record Vulkan pipelines. The format is Valve's: https://github.com/ValveSoftware/Fossilize.
//
// A file starts with the byte 0x81, "FOSSILIZEDB", three zeros and a version, 5 or 6. Entries
// follow, with no index. Their numbers are little-endian:
//
//	0   the tag, as 24 hex digits; 4 is a shader module
//	24  the hash, as 16 hex digits
//	40  the size of the payload as it is stored
//	44  1 if the payload is stored as it is, or 2 for zlib
//	48  the CRC-32 of the stored bytes, or 0 for none
//	52  the payload's full size
//	56  the payload
//
// Of entries with the same tag and hash, the first counts. A recording may stop at any moment,
// so the last entry may be cut short.
//
// The payload of a shader module is JSON, whose "shaderModules" maps a hash to a description.
// That has the module's size in "codeSize", and either its bytes as base64 in "code", or a
// "varintOffset" and a "varintSize". Those give a part of what follows the JSON and a zero byte,
// where each word of the module is an unsigned LEB128.
package fossilize

import (
	"bytes"
	"fmt"
	"io"
	"iter"

	"github.com/markv/markv/internal/format"
)

// A database starts with its magic and a byte for its version.
const (
	Magic          = "\x81FOSSILIZEDB\x00\x00\x00"
	FileHeaderSize = len(Magic) + 1
)

const (
	oldestVersion = 5
	newestVersion = 6
)

// IsDatabase reports whether head starts as a Fossilize database does, of whatever version.
func IsDatabase(head []byte) bool {
	return bytes.HasPrefix(head, []byte(Magic))
}

// Module is a shader module, named by 16 lower-case hex digits.
type Module struct {
	Hash string
	Data []byte
}

// Modules yields the shader modules of a database in the order of the file, holding one entry at a time.
// An error about one module comes with its Hash, and the walk goes on. Any other error is the last.
// A last entry that is cut short is an error only if a module is lost with it.
// A module of more than maxSize bytes gives an error that wraps format.ErrTooLarge.
func Modules(file io.ReaderAt, size int64, maxSize int) iter.Seq2[Module, error] {
	return func(yield func(Module, error) bool) {
		if err := checkVersion(io.NewSectionReader(file, 0, size)); err != nil {
			yield(Module{}, err)
			return
		}
		seen := map[string]bool{}
		for offset := int64(FileHeaderSize); offset < size; {
			e, err := readEntry(file, offset, size)
			if err != nil {
				yield(Module{}, fmt.Errorf("the Fossilize entry at byte %d: %w", offset, err))
				return
			}
			if e.isModule && !seen[e.hash] {
				seen[e.hash] = true
				modules, err := e.modules(maxSize)
				if err != nil && !yield(Module{Hash: e.hash}, fmt.Errorf("the Fossilize module at byte %d: %w", offset, err)) {
					return
				}
				for _, module := range modules {
					if !yield(module, nil) {
						return
					}
				}
			}
			offset += entryHeaderSize + e.storedSize
		}
	}
}

func checkVersion(file io.Reader) error {
	head, err := io.ReadAll(io.LimitReader(file, int64(FileHeaderSize)))
	if err != nil {
		return err
	}
	if len(head) < FileHeaderSize || !IsDatabase(head) {
		return corrupt("no Fossilize header")
	}
	switch version := head[len(Magic)]; {
	case version > newestVersion:
		return fmt.Errorf("a Fossilize database of version %d: %w", version, format.ErrTooNew)
	case version < oldestVersion:
		return fmt.Errorf("a Fossilize database of version %d is too old: versions %d and %d can be read", version, oldestVersion, newestVersion)
	}
	return nil
}

func corrupt(reason string) error {
	return fmt.Errorf("%w: %s", format.ErrCorrupt, reason)
}
