# `make play` and `make test` are all that most people need. docs/building.md describes the rest.

GOLANGCI_LINT := .tools/golangci-lint-2.15.0/golangci-lint

# Debian's names for what each job needs. .make/need installs those that are missing.
BUILD_PACKAGES := gcc libc6-dev pkg-config libasound2-dev libgl-dev libx11-dev libxcursor-dev libxi-dev \
	libxinerama-dev libxrandr-dev libxxf86vm-dev
VIRTUAL_DISPLAY_PACKAGES := xvfb xauth libgl1-mesa-dri libglx-mesa0
TEST_PACKAGES := $(BUILD_PACKAGES) $(VIRTUAL_DISPLAY_PACKAGES) xdotool openbox

.PHONY: play build test lint soak bench fuzz clean

play: build
	@.make/play "$(VIRTUAL_DISPLAY_PACKAGES)" $(ARGS)

build:
	@.make/need $(BUILD_PACKAGES)
	go build -buildvcs=auto -o bin/ ./cmd/carom

test:
	@.make/need $(TEST_PACKAGES)
	go test ./...
	CGO_ENABLED=0 go test -short ./...

lint: $(GOLANGCI_LINT)
	@.make/need $(BUILD_PACKAGES)
	$(GOLANGCI_LINT) run

soak:
	CAROM_SOAK=1 go test -count 1 -timeout 0 -v -run Soak ./physics/... ./ecs/...

# One package at a time, so that no benchmark shares the CPU with another.
bench:
	@.make/need $(TEST_PACKAGES) lbreakouthd
	go test -p 1 -timeout 0 -run '^$$' -bench '^BenchmarkRatio' ./...

FUZZTIME ?= 10m
fuzz:
	@.make/fuzz $(FUZZTIME)

clean:
	rm -rf bin dist

# Tools are built into folders named by version, and stay out of go.mod.
.tools/golangci-lint-%/golangci-lint:
	GOBIN="$(abspath $(@D))" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$*
