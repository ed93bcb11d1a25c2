package train_test

import (
	"fmt"
	"log"
	"os"

	"github.com/markv/markv/markv"
	"github.com/markv/markv/model"
	"github.com/markv/markv/model/train"
)

// This adapts the built-in model to a few shaders, and codes another with it.
func ExampleTrain() {
	read := func(name string) []byte {
		module, err := os.ReadFile("../../testdata/shaders/glsl/" + name + ".spv")
		if err != nil {
			log.Fatal(err)
		}
		return module
	}
	engine := train.Set{Name: "engine", Modules: [][]byte{read("terrain.tesc"), read("terrain.tese"), read("material.frag")}}
	m, err := train.Train([]train.Set{engine}, train.Options{From: model.Builtin()})
	if err != nil {
		log.Fatal(err)
	}

	// Ship m.Bytes() with the streams, and give it to model.Load.
	module := read("gbuffer.frag")
	stream, err := markv.NewEncoder(markv.WithModel(m)).Encode(nil, module)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("under a quarter of its size:", len(stream) < len(module)/4)
	// Output: under a quarter of its size: true
}
