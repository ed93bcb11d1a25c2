package codec

import (
	"os"
	"strconv"
	"strings"
)

var tuned = func() map[string]int {
	m := map[string]int{}
	for _, f := range strings.Fields(os.Getenv("TUNE")) {
		k, v, _ := strings.Cut(f, "=")
		m[k], _ = strconv.Atoi(v)
	}
	return m
}()

func Tune(name string, def int) int {
	if len(tuned) == 0 {
		return def
	}
	if v, ok := tuned[name]; ok {
		return v
	}
	return def
}
