package main

import (
	"fmt"
	"os"
	"sync"

	"github.com/markv/markv/cmd/markv/internal/glob"
	"github.com/markv/markv/cmd/markv/internal/input"
	"github.com/markv/markv/cmd/markv/internal/output"
	"github.com/markv/markv/cmd/markv/internal/paths"
	"github.com/markv/markv/internal/format/packfile"
	"github.com/markv/markv/markv/pack/packer"
)

// find returns the files to pack, and reports those that cannot be had.
func (f *packFlags) find(c *cli, args []string) []input.File {
	modules := f.modules.search()
	modules.Unwrap.ForPack = true
	search := f.offload.search(modules)
	sidecars := glob.NewSet(f.include)
	search.Include = sidecars.Match

	// The packs that the command itself reads and writes may lie in an input folder, where --include could match them.
	ownPaths := append([]string{f.output, f.update.previous}, f.update.over...)
	if f.emit.extern {
		ownPaths = append(ownPaths, output.HeaderBeside(f.output))
	}
	var own paths.Identities
	for _, path := range ownPaths {
		if info, err := os.Stat(path); err == nil && path != output.Stdout {
			own.Add(path, info)
		}
	}
	search.Ignore = func(file input.File) bool {
		if _, isOwn := own.Find(file.Info); !isOwn {
			return false
		}
		head, err := file.Head(input.HeadSize)
		return err == nil && (input.IsPack(head) || output.IsCHeader(head))
	}

	var files []input.File
	for i, arg := range args {
		search.Prefix = f.prefixes.of(i)
		files = append(files, c.find([]string{arg}, search)...)
	}
	if err := sidecars.Check("file"); err != nil && !c.failed() {
		c.fail(fmt.Errorf("--include: %w", err))
	}
	input.TellApart(files)
	return files
}

// inputs returns the entries for files, and what reading each will find. It reports files that it cannot use.
func (f *packFlags) inputs(c *cli, files []input.File, reader input.Reader) (inputs []packer.Input, readings []*reading) {
	sources := make(map[string]int, len(files))
	var onWindows paths.WindowsNames
	for i, file := range files {
		entries, isContainer, err := f.offload.expand(c, file, reader)
		if c.fail(file.Wrap(err)); err != nil {
			continue
		}
		if !isContainer {
			entries = []packer.Input{{Name: file.Name}}
		}
		for _, entry := range entries {
			if err := packfile.CheckName(entry.Name); err != nil {
				c.fail(file.Wrap(err))
				break
			}
			if rival, taken := sources[entry.Name]; taken {
				c.fail(file.Wrap(fmt.Errorf("its entry would be named %q, as would that of %s; --prefix keeps inputs apart", entry.Name, files[rival])))
				break
			}
			c.warn(file.Wrap(onWindows.Add(entry.Name)))
			r := &reading{coding: &f.coding}
			switch {
			case isContainer:
				entry.Read = r.counting(entry.Read)
			case file.Sidecar:
				entry.Read = r.counting(func() ([]byte, error) { return file.Read(reader.MaxSize) })
			default:
				entry.Read = r.ofModule(&files[i], reader)
			}
			sources[entry.Name], inputs, readings = i, append(inputs, entry), append(readings, r)
		}
	}
	if !c.failed() {
		c.fail(f.attributes.apply(inputs))
	}
	return inputs, readings
}

// A reading is what the first read of an input finds, to be told once the pack is done.
type reading struct {
	coding   *codingFlags
	once     sync.Once
	size     int
	warning  error
	remapped bool // and format 2 would make it much smaller
}

func (r *reading) ofModule(file *input.File, reader input.Reader) func() ([]byte, error) {
	return func() ([]byte, error) {
		module, err := reader.Read(*file)
		r.once.Do(func() {
			r.size = module.Size
			r.warning = module.Warning
			r.remapped = r.coding.missesFormat2(module.Data)
		})
		return module.Data, err
	}
}

func (r *reading) counting(read func() ([]byte, error)) func() ([]byte, error) {
	return func() ([]byte, error) {
		data, err := read()
		r.once.Do(func() {
			r.size = len(data)
			r.remapped = r.coding.missesFormat2(data)
		})
		return data, err
	}
}
