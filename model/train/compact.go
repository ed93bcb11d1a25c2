package train

import (
	"slices"

	"github.com/markv/markv/internal/format/modelfile"
)

// compact removes the tables that have no code and no fixed place, and points past them.
func compact(m *modelfile.Model) {
	index := make([]uint16, len(m.Tables))
	var kept []modelfile.Table
	stays := func(table uint16) bool { return table < modelfile.FixedTables || len(m.Tables[table].Code) > 0 }
	for i, table := range m.Tables {
		if stays(uint16(i)) {
			index[i], kept = uint16(len(kept)), append(kept, table)
		}
	}
	update := func(table *uint16) {
		for !stays(*table) {
			*table = m.Tables[*table].Parent
		}
		*table = index[*table]
	}
	for i := range kept {
		update(&kept[i].Parent)
	}
	m.Ops, m.Shapes = slices.Clone(m.Ops), slices.Clone(m.Shapes)
	for i := range m.Ops {
		contexts := &m.Ops[i].Contexts
		for _, table := range []*uint16{&contexts.AfterCopy, &contexts.Mask, &contexts.Text, &contexts.Name} {
			update(table)
		}
	}
	for i := range m.Shapes {
		shape := &m.Shapes[i]
		shape.Steps = slices.Clone(shape.Steps)
		update(&shape.Next)
		update(&shape.Count)
		for j := range shape.Steps {
			update(&shape.Steps[j].Table)
		}
	}
	m.Tables = kept
}
