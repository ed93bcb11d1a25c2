package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/markv/markv/cmd/markv/internal/input"
	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/cmd/markv/internal/unwrap"
	"github.com/markv/markv/offload"
	"github.com/markv/markv/spirv"
)

const (
	scanRow = "%12s %11s  %-7s  %s"
	// mostEntryPoints keeps a library of a thousand kernels to a line. JSON has them all.
	mostEntryPoints = 8
)

// scanText is scan's listing for people.
type scanText struct {
	c      *cli
	sought string

	file   string // that the last item was in
	items  int
	others int // images that are neither SPIR-V nor empty
}

func (l *scanText) add(file input.File, item unwrap.Item, summary spirv.Summary) error {
	var lines []string
	if l.items == 0 {
		lines = append(lines, fmt.Sprintf(scanRow, "offset", "size", "kind", "what"))
	}
	if file.Path != l.file {
		lines = append(lines, file.String()+":")
	}
	offset := "-"
	if item.Offset >= 0 {
		offset = fmt.Sprint(item.Offset)
	}
	size, kind := report.Number(item.Size), string(item.Kind)
	for _, detail := range scanDetails(item, summary) {
		lines = append(lines, fmt.Sprintf(scanRow, offset, size, kind, detail))
		offset, size, kind = "", "", ""
	}
	for i, line := range lines {
		lines[i] = report.Escape(line)
	}
	l.c.printf("%s\n", strings.Join(lines, "\n"))
	l.file, l.items = file.Path, l.items+1
	if item.Kind != offload.KindSPIRV && item.Kind != offload.KindEmpty {
		l.others++
	}
	return nil
}

// scanDetails returns at least one line about an item.
func scanDetails(item unwrap.Item, summary spirv.Summary) (lines []string) {
	image := item.Image
	if len(item.In) > 0 {
		lines = append(lines, strings.Join(item.In, ": "))
	}
	if image != nil {
		if target := strings.Fields(image.OffloadKind + " " + image.Triple + " " + image.Processor); len(target) > 0 {
			lines = append(lines, "target "+strings.Join(target, " "))
		}
		if image.ELF != nil {
			lines = append(lines, image.ELF.String())
		}
	}
	if summary.Version != "" {
		lines = append(lines, fmt.Sprintf("SPIR-V %s from %s", summary.Version, summary.Producer), entryPointsLine(summary.EntryPoints))
	} else if item.Kind == offload.KindSPIRV {
		lines = append(lines, "SPIR-V with no whole header")
	}
	if image != nil {
		for _, key := range slices.Sorted(maps.Keys(image.Strings)) {
			lines = append(lines, key+" = "+image.Strings[key])
		}
		if len(image.Path) > 0 {
			lines = append(lines, "in "+strings.Join(image.Path, ", "))
		}
	}
	if len(lines) == 0 || item.Kind == offload.KindFatbin {
		lines = append(lines, "not opened")
	}
	return lines
}

func entryPointsLine(points []spirv.EntryPoint) string {
	if len(points) == 0 {
		return "no entry points"
	}
	var names []string
	for _, point := range points[:min(len(points), mostEntryPoints)] {
		names = append(names, fmt.Sprintf("%s (%s)", point.Name, point.Stage))
	}
	if rest := len(points) - len(names); rest > 0 {
		names = append(names, "and "+report.Number(rest)+" more")
	}
	return "entry points: " + strings.Join(names, ", ")
}

func (l *scanText) end(w unwrap.Weight, warnings []scanWarning) error {
	if l.items == 0 && !l.c.failed() {
		l.c.printf("no %s found\n", l.sought)
	}
	if l.others > 0 {
		l.c.printf("%s other than SPIR-V\n", report.Count(l.others, "image"))
	}
	if w.Modules > 0 {
		packs := "a pack"
		if w.Packs > 1 {
			packs = report.Count(w.Packs, "pack")
		}
		l.c.printf("%s: %s, or %s as %s (%s)\n", report.Count(w.Modules, "SPIR-V module"), report.Count(w.Size, "byte"),
			report.Number(w.PackedSize), packs, report.Percent(w.PackedSize, w.Size))
	}
	if len(warnings) > 0 {
		l.c.printf("there may be more: see %s\n", report.Count(len(warnings), "warning"))
	}
	return nil
}
