package unwrap

import (
	"fmt"
	"path"
	"strings"
	"unicode"

	"github.com/markv/markv/cmd/markv/internal/paths"
)

const (
	longestStem   = 150 // leaves room for what follows it in a file name of 255 bytes
	longestPart   = 240 // leaves room for a number
	longestMember = 250 // of its folders, so that the most layers still give a name that a pack allows
)

// Names hands out relative paths with forward slashes that differ in more than letter case. Its zero value is ready.
type Names struct {
	stems   map[string]int // how often each was asked for
	files   map[string]bool
	repeats map[string]int
	folders map[string]string // the path that stands for each
}

// Take returns a safe stem for the names of what is in a file. A repeat gains "-2", "-3" and so on.
func (n *Names) Take(name string) string {
	if n.stems == nil {
		n.stems = map[string]int{}
	}
	folder, stem := path.Split(safeCharacters(name))
	name = folder + shorten(stem, longestStem)
	key := strings.ToLower(name)
	for unique := name; ; unique = fmt.Sprintf("%s-%d", name, n.stems[key]) {
		if own := strings.ToLower(unique); n.stems[own] == 0 {
			n.stems[own] = 1
			return unique
		}
		n.stems[key]++
	}
}

// Unique returns the name for a file. If an earlier file or folder is in its way, or in that
// of one of its folders, that part gains "-2", "-3" and so on, before a file's extension.
func (n *Names) Unique(name string) string {
	if n.files == nil {
		n.files = map[string]bool{}
		n.repeats = map[string]int{}
		n.folders = map[string]string{}
	}
	parts := strings.Split(name, "/")
	at := ""
	for _, part := range parts[:len(parts)-1] {
		at = n.folder(at+shorten(part, longestPart)) + "/"
	}
	base := parts[len(parts)-1]
	extension := shorten(path.Ext(base), longestPart/2)
	name = n.free(at+shorten(strings.TrimSuffix(base, extension), longestPart-len(extension)), extension)
	n.files[strings.ToLower(name)] = true
	return name
}

func (n *Names) folder(name string) string {
	key := strings.ToLower(name)
	if !n.files[key] {
		n.folders[key] = name
	} else if n.folders[key] == "" {
		other := n.free(name, "")
		n.folders[key] = other
		n.folders[strings.ToLower(other)] = other
	}
	return n.folders[key]
}

// free returns the first name with this stem and extension that is neither a file nor a folder.
func (n *Names) free(stem, extension string) string {
	name := stem + extension
	key := strings.ToLower(name)
	for own := key; n.files[own] || n.folders[own] != ""; own = strings.ToLower(name) {
		n.repeats[key]++
		name = fmt.Sprintf("%s-%d%s", stem, n.repeats[key]+1, extension)
	}
	return name
}

// safeMember turns the name that an archive gives into a path that stays below its folder on every system.
func safeMember(name string) string {
	var parts []string
	for part := range strings.FieldsFuncSeq(name, func(r rune) bool { return r == '/' || r == '\\' }) {
		part = strings.TrimRight(shorten(safeCharacters(part), longestPart), ". ") // which leaves nothing of ".."
		if paths.IsDevice(part) || paths.IsTemporary(part) {
			part = "_" + part
		}
		if part != "" {
			parts = append(parts, part)
		}
	}
	if len(parts) == 0 {
		return "_"
	}
	first := len(parts) - 1
	for size := 0; first > 0 && size+len(parts[first-1]) < longestMember; first-- {
		size += len(parts[first-1]) + 1
	}
	return strings.Join(parts[first:], "/")
}

func safeCharacters(name string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) || strings.ContainsRune(`\:*?"<>|`, r) {
			return '_'
		}
		return r
	}, name)
}

func shorten(text string, size int) string {
	return strings.ToValidUTF8(text[:min(len(text), size)], "")
}

// cutSuffix takes the first of the suffixes that it has, in any letter case, off a name whose last part is more than that.
func cutSuffix(name string, suffixes ...string) string {
	for _, suffix := range suffixes {
		end := len(name) - len(suffix)
		if end > 0 && strings.EqualFold(name[end:], suffix) && !strings.ContainsRune("/.", rune(name[end-1])) {
			return name[:end]
		}
	}
	return name
}
