package paths

import (
	"fmt"
	"path"
	"regexp"
	"strings"
	"unicode/utf8"
)

// device matches the names that Windows keeps for devices, which an extension does not free before Windows 11.
var device = regexp.MustCompile(`(?i)^(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(COM|LPT)[1-9¹²³]) *(\.|$)`)

// IsDevice reports whether Windows takes a file's name for that of a device.
func IsDevice(name string) bool { return len(name) >= 3 && device.MatchString(name) }

// WindowsNames finds the names that could not be files below one folder on Windows. Its zero value is ready.
type WindowsNames struct {
	files   map[string]string // each name, by its upper case
	folders map[string]string // a name below each folder, by the folder's upper case
}

// Add takes a clean, relative name with forward slashes, and says what Windows has against it, if anything.
func (w *WindowsNames) Add(name string) error {
	for part := range strings.SplitSeq(name, "/") {
		if fault := windowsFault(part); fault != "" {
			return fmt.Errorf("%q cannot be unpacked on Windows: %s", name, fault)
		}
	}
	if rival := w.Take(name); rival != "" {
		return CaseClash(rival, name)
	}
	return nil
}

// CaseClash words the fault of two names that Windows takes for one.
func CaseClash(rival, name string) error {
	return fmt.Errorf("%q and %q cannot both be unpacked on Windows, where letter case does not count", rival, name)
}

func windowsFault(part string) string {
	forbidden := strings.IndexFunc(part, func(r rune) bool { return r < ' ' || strings.ContainsRune(`<>:"|?*`, r) })
	switch {
	case forbidden >= 0:
		return fmt.Sprintf("it has the character %q", part[forbidden])
	case !utf8.ValidString(part):
		return "it is not UTF-8"
	case strings.HasSuffix(part, "."), strings.HasSuffix(part, " "):
		return fmt.Sprintf("%q ends in a dot or a space", part)
	case device.MatchString(part):
		return fmt.Sprintf("%q names a device", part)
	}
	return ""
}

// Rival returns a recorded name that is in the way of this one, or "".
func (w *WindowsNames) Rival(name string) string {
	key := strings.ToUpper(name)
	if w.folders[key] != "" {
		return w.folders[key]
	}
	for place := key; place != "."; place = path.Dir(place) {
		if w.files[place] != "" {
			return w.files[place]
		}
	}
	return ""
}

// Take records a name, unless it has a rival, which it then returns.
func (w *WindowsNames) Take(name string) (rival string) {
	if rival = w.Rival(name); rival != "" {
		return rival
	}
	if w.files == nil {
		w.files = map[string]string{}
		w.folders = map[string]string{}
	}
	key := strings.ToUpper(name)
	w.files[key] = name
	for folder := path.Dir(key); folder != "."; folder = path.Dir(folder) {
		w.folders[folder] = name
	}
	return ""
}
