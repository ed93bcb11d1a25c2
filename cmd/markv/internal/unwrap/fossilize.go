package unwrap

import "github.com/markv/markv/cmd/markv/internal/unwrap/fossilize"

// isFossilize wants an entry too, whose tag is hex text with leading zeros. A program that reads the format has the header alone.
func isFossilize(head []byte) bool {
	return fossilize.IsDatabase(head) && hasAt(head, fossilize.FileHeaderSize, "00000000")
}

// fossilize opens a Fossilize database, whose shader modules are named by their hashes.
func (w *walk) fossilize(p *piece) error {
	p.take(0, p.Size())
	for module, err := range fossilize.Modules(p, p.Size(), w.MaxSize) {
		if !w.countMembers(1) {
			break
		}
		if w.warn(p, err); err == nil {
			w.lookAtPart(p.member(module.Hash + moduleSuffix).holding(module.Data))
		}
	}
	return nil
}
