package input

import (
	"errors"
	"fmt"

	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/model"
)

// Model loads the file as a model.
func (f File) Model() (*model.Model, error) {
	data, err := f.readAs(func(head []byte) (int, error) {
		if !IsModel(head) {
			return 0, Explain(model.ErrNotModel, head)
		}
		return model.MaxSize, nil
	})
	if errors.Is(err, markv.ErrTooLarge) { // which no flag can help
		return nil, f.Wrap(fmt.Errorf("%w: it has more than %s", model.ErrNotModel, report.Count(model.MaxSize, "byte")))
	}
	if err != nil {
		return nil, err
	}
	m, err := model.Load(data)
	return m, f.Wrap(err)
}

// Stream reads a file that should be the stream of a module of at most maxSize bytes.
func (f File) Stream(maxSize int) ([]byte, error) {
	return f.readAs(func(head []byte) (int, error) {
		if !IsStream(head) {
			return 0, Explain(markv.ErrNotStream, head)
		}
		if size, err := markv.DecodedSize(head); err == nil && size > maxSize {
			return 0, format.CheckSize(size, maxSize)
		}
		return maxSize + maxSize/2 + 4096, nil // words that cannot be compressed grow a little
	})
}
