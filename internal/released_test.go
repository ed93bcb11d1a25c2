package internal_test

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/assert"
)

func TestReleasedGoNames(t *testing.T) {
	t.Parallel()
	var today surface
	for _, p := range publicPackages(t) {
		for _, name := range p.Scope().Names() {
			if token.IsExported(name) {
				today.add(p.Scope().Lookup(name))
			}
		}
	}
	testkit.KeepsReleased(t, "go", today)
}

// publicPackages returns those that another module can import, as the compiler sees them.
func publicPackages(t *testing.T) (packages []*types.Package) {
	list := exec.Command("go", "list", "-export", "-f", "{{if .GoFiles}}{{.Name}} {{.ImportPath}} {{.Export}}{{end}}", "./...")
	list.Dir = testkit.Root()
	for line := range strings.Lines(string(assert.Must(list.Output()))) {
		fields := strings.SplitN(strings.TrimSpace(line), " ", 3)
		name, importPath, compiled := fields[0], fields[1], fields[2]
		if name == "main" || strings.Contains(importPath, "/internal/") {
			continue
		}
		open := func(string) (io.ReadCloser, error) { return os.Open(compiled) }
		p, err := importer.ForCompiler(token.NewFileSet(), "gc", open).Import(importPath)
		assert.NoError(t, err)
		packages = append(packages, p)
	}
	return packages
}

// A surface has a line for each thing that a program can depend on.
type surface []string

func (s *surface) addf(format string, arguments ...any) {
	*s = append(*s, fmt.Sprintf(format, arguments...))
}

func (s *surface) add(object types.Object) {
	name := strings.TrimPrefix(object.Pkg().Path(), modulePath) + "." + object.Name()
	switch object := object.(type) {
	case *types.Const:
		s.addf("%s const %s = %s", name, spell(object.Type()), object.Val().ExactString())
	case *types.TypeName:
		s.addType(name, object.Type())
	default:
		s.addf("%s %s", name, spell(object.Type()))
	}
}

func (s *surface) addType(name string, t types.Type) {
	if types.Comparable(t) {
		s.addf("%s is comparable", name)
	}
	switch underlying := t.Underlying().(type) {
	case *types.Struct:
		s.addf("%s type struct", name)
		for field := range underlying.Fields() {
			if field.Exported() {
				s.addf("%s.%s field %s", name, field.Name(), spell(field.Type()))
			}
		}
	default:
		s.addf("%s type %s", name, spell(underlying))
	}

	for prefix, receiver := range map[string]types.Type{"": t, "*": types.NewPointer(t)} {
		for method := range types.NewMethodSet(receiver).Methods() {
			if method.Obj().Exported() {
				s.addf("%s.%s %smethod %s", name, method.Obj().Name(), prefix, spell(method.Type()))
			}
		}
	}
}

// spell leaves out the names of a function's parameters, which no caller sees.
func spell(t types.Type) string {
	if f, isFunc := t.(*types.Signature); isFunc {
		t = types.NewSignatureType(nil, nil, nil, unnamed(f.Params()), unnamed(f.Results()), f.Variadic())
	}
	return types.TypeString(t, (*types.Package).Name)
}

func unnamed(tuple *types.Tuple) *types.Tuple {
	var variables []*types.Var
	for v := range tuple.Variables() {
		variables = append(variables, types.NewParam(token.NoPos, nil, "", v.Type()))
	}
	return types.NewTuple(variables...)
}
