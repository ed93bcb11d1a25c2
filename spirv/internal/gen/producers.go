package main

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"os"
	"strings"
)

func producerTable(path string) (string, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	var registry struct {
		Lists []struct {
			Type string `xml:"type,attr"`
			IDs  []struct {
				Value  string `xml:"value,attr"`
				Vendor string `xml:"vendor,attr"`
				Tool   string `xml:"tool,attr"`
			} `xml:"id"`
		} `xml:"ids"`
	}
	if err := xml.Unmarshal(text, &registry); err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	var out bytes.Buffer
	out.WriteString("// producers names each registered tool, by the high half of the generator word.\nvar producers = [...]string{\n")
	for _, list := range registry.Lists {
		if list.Type != "vendor" {
			continue
		}
		for _, id := range list.IDs {
			fmt.Fprintf(&out, "%s: %q,\n", id.Value, producerName(id.Vendor, id.Tool))
		}
	}
	return out.String() + "}\n", nil
}

// producerName leaves out a vendor that the tool's own name starts with.
func producerName(vendor, tool string) string {
	if strings.HasPrefix(tool, vendor+" ") {
		return tool
	}
	return strings.TrimSpace(vendor + " " + tool)
}
