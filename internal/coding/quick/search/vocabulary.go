// Finding the model's words that some text starts with.

package search

import (
	"math/bits"

	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

// A trie holds the vocabulary in a hash table of edges. A node is the slot of the edge that leads to it,
// so one load tells both that a byte continues some word and whether it ends one.
type trie struct {
	nodes []trieNode
	shift uint8
}

type trieNode struct {
	edge   uint32 // the parent above the byte, or 0 in a free slot
	symbol uint16 // of the word that ends here, or 0
	next   uint16 // the table after that word
}

// child returns the node after a byte, or the free slot where it belongs.
func (t *trie) child(parent uint32, b byte) (node uint32, found bool) {
	edge := (parent+1)<<8 | uint32(b)
	for node = edge * program.Golden >> (t.shift & 31); ; node = (node + 1) & uint32(len(t.nodes)-1) {
		if held := t.nodes[node].edge; held == edge || held == 0 {
			return node, held != 0
		}
	}
}

// root is in no slot.
func (t *trie) root() uint32 { return uint32(len(t.nodes)) }

func newTrie(words []modelfile.QuickWord) trie {
	total := 0
	for _, word := range words {
		total += len(word.Text)
	}
	width := bits.Len(uint(total + total/4))
	t := trie{make([]trieNode, 1<<width), uint8(32 - width)}
	for i, word := range words {
		node := t.root()
		for _, b := range []byte(word.Text) {
			parent := node
			node, _ = t.child(parent, b)
			t.nodes[node].edge = (parent+1)<<8 | uint32(b)
		}
		t.nodes[node].symbol = uint16(modelfile.FirstWord + i)
		t.nodes[node].next = word.Next
	}
	return t
}

// longest returns the longest word that text starts with. Every byte is a word.
func (t *trie) longest(text []byte) piece {
	var best trieNode
	length := 0
	node := t.root()
	for i, b := range text {
		var found bool
		if node, found = t.child(node, b); !found {
			break
		}
		if t.nodes[node].symbol != 0 {
			best, length = t.nodes[node], i+1
		}
	}
	return piece{length: uint32(length), symbol: best.symbol, next: best.next}
}
