package model_test

import (
	"errors"
	"fmt"

	"github.com/markv/markv/model"
)

func ExampleLoad() {
	file := model.Builtin().Bytes() // or what `markv train` wrote
	m, err := model.Load(file)
	fmt.Println(m.ID() == model.Builtin().ID(), err)

	_, err = model.Load(file[:100])
	fmt.Println(errors.Is(err, model.ErrCorrupt))
	// Output:
	// true <nil>
	// true
}
