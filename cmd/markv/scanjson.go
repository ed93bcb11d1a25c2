package main

import (
	"encoding/json"

	"github.com/markv/markv/cmd/markv/internal/input"
	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/cmd/markv/internal/unwrap"
	"github.com/markv/markv/offload"
	"github.com/markv/markv/spirv"
)

// scanJSON is scan's listing as one object: the list "found", then the totals, and the list "warnings".
type scanJSON struct {
	c       *cli
	started bool
}

type scannedItem struct {
	File   string       `json:"file"`
	Name   string       `json:"name"`
	Offset *int64       `json:"offset,omitempty"`
	Size   int64        `json:"size"`
	Kind   offload.Kind `json:"kind"`
	Array  string       `json:"array,omitempty"`
	In     []string     `json:"in,omitempty"`
	SMOLV  int64        `json:"smolv_size,omitempty"`

	Version     string              `json:"version,omitempty"`
	Producer    string              `json:"producer,omitempty"`
	EntryPoints []scannedEntryPoint `json:"entry_points,omitzero"`

	Path        []string          `json:"path,omitempty"`
	ID          string            `json:"id,omitempty"`
	OffloadKind string            `json:"offload_kind,omitempty"`
	Triple      string            `json:"triple,omitempty"`
	Processor   string            `json:"processor,omitempty"`
	Strings     map[string]string `json:"strings,omitempty"`
	ELF         *scannedELF       `json:"elf,omitempty"`
}

type scannedEntryPoint struct {
	Name  string `json:"name"`
	Stage string `json:"stage"`
}

type scannedELF struct {
	Class             int    `json:"class"`
	Type              string `json:"type"`
	Machine           string `json:"machine"`
	OSABI             string `json:"os_abi"`
	Processor         string `json:"processor,omitempty"`
	CodeObjectVersion int    `json:"code_object_version,omitempty"`
	Flags             uint32 `json:"flags"`
}

func (l *scanJSON) add(file input.File, item unwrap.Item, summary spirv.Summary) error {
	s := scannedItem{
		File: file.Path, Name: item.Name, Size: item.Size, Kind: item.Kind, Array: item.Array, In: item.In, SMOLV: item.SMOLV,
		Version: summary.Version, Producer: summary.Producer,
	}
	if item.Offset >= 0 {
		s.Offset = &item.Offset
	}
	if item.Kind == offload.KindSPIRV {
		s.EntryPoints = []scannedEntryPoint{}
	}
	for _, point := range summary.EntryPoints {
		s.EntryPoints = append(s.EntryPoints, scannedEntryPoint(point))
	}
	if im := item.Image; im != nil {
		s.Path, s.OffloadKind, s.Triple, s.Processor, s.Strings = im.Path, im.OffloadKind, im.Triple, im.Processor, im.Strings
		if s.ELF = (*scannedELF)(im.ELF); im.Slot != nil {
			s.ID = im.Slot.ID
		}
	}
	text, err := json.MarshalIndent(s, "    ", "  ")
	if err != nil {
		return err
	}
	before := ","
	if !l.started {
		before, l.started = "{\n  \"found\": [", true
	}
	l.c.printf("%s\n    %s", before, report.EscapeJSON(string(text)))
	return nil
}

func (l *scanJSON) end(w unwrap.Weight, warnings []scanWarning) error {
	list, err := json.MarshalIndent(warnings, "  ", "  ")
	if err != nil {
		return err
	}
	before := "\n  "
	if !l.started {
		before = "{\n  \"found\": ["
	}
	l.c.printf("%s],\n  \"modules\": %d,\n  \"size\": %d,\n  \"packed_size\": %d,\n  \"packs\": %d,\n  \"warnings\": %s\n}\n",
		before, w.Modules, w.Size, w.PackedSize, w.Packs, report.EscapeJSON(string(list)))
	return nil
}
