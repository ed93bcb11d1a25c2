# go generate always runs its commands, so it leaves the work to make, which does only what is due.
MARKV ?= go run github.com/markv/markv/cmd/markv
GLSLANG ?= glslang

modules := $(patsubst shaders/%,build/%.spv,$(wildcard shaders/*.vert shaders/*.frag))

# The folder's own time changes when a shader is removed.
assets/shaders.mvp: $(modules) shaders
	$(MARKV) pack --strip -f -o $@ $(modules)

build/%.spv: shaders/%
	@mkdir -p build
	$(GLSLANG) -V --quiet --depfile $@.d -o $@ $<

# An included file that has been removed is no error.
%.glsl: ;

-include $(modules:=.d)
