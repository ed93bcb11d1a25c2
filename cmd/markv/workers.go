package main

import (
	"iter"

	"github.com/markv/markv/cmd/markv/internal/input"
	"github.com/markv/markv/internal/parallel"
)

// eachFile works on files in parallel, under a progress bar with a label such as "decoding". It yields the
// results in order, and reports and leaves out the files that fail. newWorker is called once for each worker.
func eachFile[T any](c *cli, label string, files []input.File, workers workersFlag,
	newWorker func() func(input.File) (T, error),
) iter.Seq2[input.File, T] {
	type outcome struct {
		result T
		err    error
	}
	return func(yield func(input.File, T) bool) {
		bar := new(progress)
		if len(files) > 1 {
			bar = c.startProgress(label, int64(len(files)))
			defer c.endProgress()
		}
		for file, o := range parallel.Map(files, int(workers), func() func(input.File) outcome {
			work := newWorker()
			return func(file input.File) outcome {
				result, err := work(file)
				bar.add(1)
				return outcome{result, err}
			}
		}) {
			if c.fail(file.Wrap(o.err)); o.err == nil && !yield(file, o.result) {
				return
			}
		}
	}
}

// eachModule is eachFile for work on modules. It reads them, and reports their warnings in order.
func eachModule[T any](c *cli, label string, files []input.File, workers workersFlag, reader input.Reader,
	newWorker func() func(input.File, input.Module) (T, error),
) iter.Seq2[input.File, T] {
	type outcome struct {
		result  T
		warning error
	}
	return func(yield func(input.File, T) bool) {
		for file, o := range eachFile(c, label, files, workers, func() func(input.File) (outcome, error) {
			work := newWorker()
			return func(file input.File) (outcome, error) {
				module, err := reader.Read(file)
				if err != nil {
					return outcome{}, err
				}
				result, err := work(file, module)
				return outcome{result, module.Warning}, err
			}
		}) {
			if c.warn(o.warning); !yield(file, o.result) {
				return
			}
		}
	}
}

// readModules yields the binary module of each file, in order, as eachModule does.
func (c *cli) readModules(files []input.File, workers workersFlag, reader input.Reader) iter.Seq2[input.File, []byte] {
	return eachModule(c, "reading", files, workers, reader, func() func(input.File, input.Module) ([]byte, error) {
		return func(_ input.File, module input.Module) ([]byte, error) { return module.Data, nil }
	})
}
