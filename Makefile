# CORPUS has train/ and test/, each with a folder for each project; docs/corpus.md lists them.
CORPUS ?= ../shared/corpus
FUZZTIME ?= 10m
export MARKV_CORPUS ?= $(abspath $(CORPUS))

.PHONY: test lint fuzz bench bench-c chart ablation model testdata dist build/markv build/variants c/markv.h c/libmarkv.h c/libmarkv.c

test:
	go test $(TESTFLAGS) ./...

lint:
	go vet ./...
	golangci-lint run
	go vet -C tools ./...
	cd tools && golangci-lint run

build/markv:
	CGO_ENABLED=0 go build -o $@ ./cmd/markv

c/markv.h c/libmarkv.h c/libmarkv.c:
	go run ./c/join c/src model c

build/variants:
	go build -C tools -o ../$@ ./variants

# Each Go fuzz target in turn, for FUZZTIME, and then the C fuzzers for as long in all.
fuzz:
	@set -e; for package in $$(go list ./...); do \
		for target in $$(go test -list '^Fuzz' $$package | grep '^Fuzz'); do \
			go test -run '^$$' -fuzz "^$$target\$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 5x $$package; \
		done; \
	done
	go test ./c -run LibFuzzer -libfuzzer $(FUZZTIME) -timeout 0

bench:
	go test -p 1 -run '^$$' -bench . -benchtime 8x -timeout 0 ./markv/...

bench-c:
	c/bench/run.sh $(CORPUS)/test
	c/bench/compress.sh $(CORPUS)/test

# Writes build/builtin.mvm and build/builtin-quick.mvm, and in build/builtin.digests the modules that both were
# trained on, for cmd/markv/internal/modelinfo. docs/architecture.md says how a new model is added beside the released ones.
model: build/markv
	rm -rf build/derived
	model/derive.sh $(CORPUS)/train build/derived
	build/markv train -f --no-held-out -o build/builtin.mvm $(CORPUS)/train/*/ build/derived/*/
	build/markv train -f --no-held-out --quick -o build/builtin-quick.mvm $(CORPUS)/train/*/ build/derived/*/
	grep -oE '[0-9a-f]{64}' build/builtin.mvm.provenance.json | cut -c1-16 | LC_ALL=C sort -u >build/builtin.digests

chart: build/markv
	build/markv bench --json --dictionary-from $(CORPUS)/train $(CORPUS)/test/*/ >build/bench.json
	go run -C tools ./chart <build/bench.json >build/chart.svg
	mv build/chart.svg docs/chart.svg

ablation:
	model/ablate.sh $(CORPUS)

testdata:
	testdata/build.sh

dist:
	scripts/dist.sh
