package train

import "github.com/markv/markv/model"

// withBases returns the model of a file that has no bases yet.
func (t *trainer) withBases(file []byte) (*model.Model, error) { return model.Load(file) }
