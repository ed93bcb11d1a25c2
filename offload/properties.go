package offload

import (
	"encoding/binary"
	"fmt"
	"strconv"
	"strings"
)

// A PropertySet is a named group of a SYCL image's properties, such as "SYCL/device requirements".
type PropertySet struct {
	Name       string
	Properties []Property
}

// PropertyType says which fields hold a [Property]'s value.
type PropertyType int

// The types, numbered as in a property file.
const (
	PropertyUint32 PropertyType = 1
	PropertyBytes  PropertyType = 2
)

// A Property is a 32-bit number or an array of bits.
type Property struct {
	Name   string
	Type   PropertyType
	Uint32 uint32
	// Bytes holds Bits bits, rounded up to whole bytes.
	Bytes []byte
	Bits  uint64
}

// ParseProperties reads a SYCL property file. As in LLVM, a repeated set continues the first one,
// and a repeated property replaces its value. The result is never nil. Errors call the file name.
func ParseProperties(name string, text []byte) ([]PropertySet, error) {
	type key struct {
		set  int
		name string
	}
	sets, current := []PropertySet{}, -1
	setIndex, propertyIndex := map[string]int{}, map[key]int{}
	err := eachLine(name, text, func(line string) error {
		line = strings.Trim(line, blanks)
		if strings.HasPrefix(line, "[") {
			setName, err := parseSetName(line)
			if err != nil {
				return err
			}
			var seen bool
			if current, seen = setIndex[setName]; !seen {
				current, setIndex[setName] = len(sets), len(sets)
				sets = append(sets, PropertySet{Name: setName})
			}
			return nil
		}
		if current < 0 {
			return fmt.Errorf("%w: a property before any [set name]", ErrCorrupt)
		}
		property, err := parseProperty(line)
		if err != nil {
			return err
		}
		set, k := &sets[current], key{current, property.Name}
		if i, seen := propertyIndex[k]; seen {
			set.Properties[i] = property
		} else {
			propertyIndex[k] = len(set.Properties)
			set.Properties = append(set.Properties, property)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return sets, nil
}

// parseSetName reads a line that starts with "[". The name may have pairs of brackets of its own.
func parseSetName(line string) (string, error) {
	end := closingBracket(line)
	if end < 0 {
		return "", fmt.Errorf("%w: the set's name has no closing ]", ErrCorrupt)
	}
	if rest := line[end+1:]; rest != "" {
		return "", fmt.Errorf("%w: %.40q follows the set's name, which must be alone on its line", ErrCorrupt, rest)
	}
	return line[1:end], nil
}

// closingBracket returns the index of the "]" that pairs with a line's first "[", or -1.
func closingBracket(line string) int {
	depth := 0
	for i, r := range line {
		switch r {
		case '[':
			depth++
		case ']':
			depth--
			if depth == 0 {
				return i
			}
		}
	}
	return -1
}

func parseProperty(line string) (Property, error) {
	name, rest, _ := strings.Cut(line, "=")
	typeNumber, value, _ := strings.Cut(rest, "|")
	value = strings.TrimSpace(value)
	if name == "" || typeNumber == "" || value == "" {
		return Property{}, fmt.Errorf("%w: expected name=type|value", ErrCorrupt)
	}
	switch typeNumber {
	case "1":
		n, err := strconv.ParseUint(value, 10, 32)
		if err != nil {
			return Property{}, fmt.Errorf("%w: %.40q is not an unsigned 32-bit number", ErrCorrupt, value)
		}
		return Property{Name: name, Type: PropertyUint32, Uint32: uint32(n)}, nil
	case "2":
		data, err := decodeBase64(value)
		if err != nil {
			return Property{}, err
		}
		if len(data) < 8 {
			return Property{}, fmt.Errorf("%w: a byte array lacks its 8-byte size", ErrCorrupt)
		}
		p := Property{Name: name, Type: PropertyBytes, Bits: binary.LittleEndian.Uint64(data), Bytes: data[8:]}
		return p, p.checkBits()
	}
	return Property{}, fmt.Errorf("%w: property type %.40q", ErrUnsupported, typeNumber)
}

func (p Property) checkBits() error {
	if room := 8 * uint64(len(p.Bytes)); p.Bits > room || room-p.Bits >= 8 {
		return fmt.Errorf("%w: %.80q declares %d bits, but has %d bytes", ErrCorrupt, p.Name, p.Bits, len(p.Bytes))
	}
	return nil
}

// formatProperties writes a property file as Intel's tools do.
func formatProperties(sets []PropertySet) ([]byte, error) {
	text := []byte{}
	for _, set := range sets {
		line := "[" + set.Name + "]"
		if breaksLine(line) || closingBracket(line) != len(line)-1 {
			return nil, fmt.Errorf("%w: the set name %q", ErrUnsupported, set.Name)
		}
		text = fmt.Appendf(text, "%s\n", line)
		for _, p := range set.Properties {
			if p.Name == "" || strings.ContainsAny(p.Name[:1], "["+blanks) || strings.Contains(p.Name, "=") || breaksLine(p.Name) {
				return nil, fmt.Errorf("%w: the property name %q", ErrUnsupported, p.Name)
			}
			text = fmt.Appendf(text, "%s=%d|", p.Name, p.Type)
			switch p.Type {
			case PropertyUint32:
				text = strconv.AppendUint(text, uint64(p.Uint32), 10)
			case PropertyBytes:
				if err := p.checkBits(); err != nil {
					return nil, err
				}
				text = appendBase64(text, append(binary.LittleEndian.AppendUint64(nil, p.Bits), p.Bytes...))
			default:
				return nil, fmt.Errorf("%w: %q has property type %d", ErrUnsupported, p.Name, p.Type)
			}
			text = append(text, '\n')
		}
	}
	return text, nil
}
