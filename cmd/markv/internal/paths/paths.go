// Package paths works on the paths that users give, and keeps the meaning that the system gives them.
//
// Package filepath takes "link/.." for the folder that holds the link. To Unix it is the folder above the
// link's target. So a ".." is never cleaned away here without asking the file system.
package paths

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

const (
	separator = string(filepath.Separator)
	up        = ".."
)

func elements(path string) []string { return strings.Split(filepath.ToSlash(path), "/") }

// goesUp reports whether a path has a ".." that only the file system can resolve. Windows goes by the text alone.
func goesUp(path string) bool {
	return runtime.GOOS != "windows" && strings.Contains(path, up) && slices.Contains(elements(path), up)
}

// Join returns the path of a name with forward slashes in a folder.
func Join(folder, name string) string {
	if !goesUp(folder) {
		return filepath.Join(folder, filepath.FromSlash(name))
	}
	return strings.TrimRight(folder, separator) + separator + name
}

// Dir returns the folder that holds a file.
func Dir(path string) string {
	folder, _ := filepath.Split(path)
	if !goesUp(folder) {
		return filepath.Dir(path)
	}
	return strings.TrimRight(folder, separator)
}

// Abs returns an absolute, clean path for the same place. It follows only the links that come before a "..".
func Abs(path string) (string, error) {
	if !goesUp(path) {
		return filepath.Abs(path)
	}
	absolute := separator
	if !filepath.IsAbs(path) {
		var err error
		absolute, err = os.Getwd()
		if err != nil {
			return "", err
		}
	}
	for _, element := range elements(path) {
		if element == up {
			absolute = followLinks(absolute)
		}
		absolute = filepath.Join(absolute, element)
	}
	return absolute, nil
}

// Canonical returns one spelling for all the paths of a place, which need not exist yet. It is for comparing.
func Canonical(path string) string {
	absolute, err := Abs(path)
	if err != nil { // the working folder is gone
		return path
	}
	return followLinks(absolute)
}

// followLinks resolves as much of a clean, absolute path as exists.
func followLinks(path string) string {
	resolved, err := filepath.EvalSymlinks(path)
	if err == nil {
		return resolved
	}
	folder := filepath.Dir(path)
	if folder == path {
		return path
	}
	return filepath.Join(followLinks(folder), filepath.Base(path))
}

// CheckWayUp returns the system's error if a path goes up from a folder that is not there. Making that folder
// would change what the path names, after it was found to be free.
func CheckWayUp(path string) error {
	if !goesUp(path) {
		return nil
	}
	way := elements(path)
	for way[len(way)-1] != up {
		way = way[:len(way)-1]
	}
	_, err := os.Stat(strings.Join(way, separator))
	return err
}
