package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"

	"github.com/markv/markv/cmd/markv/internal/output"
	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/offload"
	"github.com/markv/markv/offload/imagepack"
)

func (f *offloadUnpackFlags) writeBundles(c *cli, p *openPack, bundles []imagepack.Bundle, out string) error {
	if len(bundles) == 0 {
		return errors.New("the pack holds no offload bundle; without --bundle, unpack writes its entries")
	}
	others, names := p.Len(), make([]string, len(bundles))
	for i, b := range bundles {
		others -= b.Len()
		names[i] = fmt.Sprintf("%s.%d.bundle", b.Name, b.Number)
	}
	if others > 0 {
		c.warn(p.wrap(fmt.Errorf("left out: %s that came from no bundle", countEntries(others))))
	}
	if len(bundles) == 1 && !isFolder(out) && !os.IsPathSeparator(out[len(out)-1]) {
		data, err := f.rebuild(bundles[0])
		if err != nil {
			return err
		}
		return c.outputs.Write(out, output.Binary, data)
	}
	folder, err := c.outputFolder(out)
	if err != nil {
		return usagef("%w, and the pack holds %s", err, report.Count(len(bundles), "bundle"))
	}
	err = folder.Write(names, func(yield func(output.SetFile, error) bool) {
		for i, b := range bundles {
			if data, err := f.rebuild(b); !yield(output.SetFile{Name: names[i], Data: bytes.NewReader(data)}, err) {
				return
			}
		}
	})
	if err == nil {
		c.notef("wrote %s below %s", report.Count(len(bundles), "bundle"), out)
	}
	return err
}

// rebuild returns a bundle's file: compressed as it was before, unless the flags say otherwise.
func (f *offloadUnpackFlags) rebuild(b imagepack.Bundle) ([]byte, error) {
	settings, err := f.compression.over(f.command, b.Compression)
	if err != nil {
		return nil, err
	}
	bundle, err := b.Load(int64(*f.maxSize))
	if err != nil {
		return nil, err
	}
	data, err := bundle.Encode(int64(*f.maxSize))
	declined := f.plain || f.command.Flags().Changed("compress") && !f.compress
	if err == nil && !declined && (f.compress || settings != offload.Compression{}) {
		data, _, err = offload.Compress(data, settings)
	}
	return data, err
}
