// A text bundle is what clang-offload-bundler makes of preprocessed source, LLVM IR or assembly. Each entry stands
// between two comments of its language, and each of those has a line end before it that is not the entry's:
//
//	// __CLANG_OFFLOAD_BUNDLE____START__ id
//	// __CLANG_OFFLOAD_BUNDLE____END__ id

package offload

import (
	"bytes"
	"fmt"
)

const (
	textStart = " " + bundleMagic + "__START__ "
	textEnd   = " " + bundleMagic + "__END__ "
)

// textComment returns how comments start in the text bundle with which data starts, or "" if it is none.
func textComment(data []byte) string {
	data = bytes.TrimLeft(bytes.TrimPrefix(data, []byte("\ufeff")), "\r\n")
	for _, comment := range []string{"//", "#", ";"} {
		if rest, ok := bytes.CutPrefix(data, []byte(comment)); ok && bytes.HasPrefix(rest, []byte(textStart)) {
			return comment
		}
	}
	return ""
}

// eachTextEntry calls visit with each entry's id and place. As in the bundler, text between entries is passed over.
func eachTextEntry(text []byte, visit func(index int, id string, offset, size uint64) error) error {
	comment := textComment(text)
	start := []byte(comment + textStart)
	end := []byte("\n" + comment + textEnd)
	rest := text
	for index := 0; ; index++ {
		var found bool
		if _, rest, found = bytes.Cut(rest, start); !found {
			return nil
		}
		if index == maxEntries {
			return tooManyEntries(uint64(index + 1 + bytes.Count(rest, start)))
		}
		var id, content []byte
		id, rest, _ = bytes.Cut(rest, []byte("\n"))
		offset := len(text) - len(rest)
		if content, rest, found = bytes.Cut(rest, end); !found {
			return fmt.Errorf("%w: entry %d of the text bundle has no end", ErrCorrupt, index)
		}
		id, isCRLF := bytes.CutSuffix(id, []byte("\r"))
		if isCRLF {
			content = bytes.TrimSuffix(content, []byte("\r"))
		}
		if err := visit(index, string(id), uint64(offset), uint64(len(content))); err != nil {
			return err
		}
	}
}

// visitText visits the entries of a text bundle, whose bytes are text. They have no Slot, which stands for a binary bundle.
func (s *scanner) visitText(bundle span, text []byte, p place) error {
	return eachTextEntry(text, func(index int, id string, offset, size uint64) error {
		return p.enter(fmt.Sprintf("entry %d", index), func(p place) error {
			p.labelByID(id)
			return s.visit(span{bundle.r, bundle.start + offset, size}, p)
		})
	})
}

// visitPlainText reads a text bundle whole, since only its text tells where the entries are.
func (s *scanner) visitPlainText(bundle span, p place) error {
	text, err := bundle.read("the text bundle", 0, bundle.size, s.limit)
	if err != nil {
		return err
	}
	return p.enter("text bundle", func(p place) error { return s.visitText(bundle, text, p) })
}

// checkPlain refuses all but one whole bundle, binary or text.
func checkPlain(plain []byte) error {
	if KindOf(plain) == KindTextBundle {
		return eachTextEntry(plain, func(int, string, uint64, uint64) error { return nil })
	}
	_, err := ParseBundle(plain)
	return err
}
