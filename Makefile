# `make play` and `make test` are all that most people need. docs/building.md describes the rest.

GOLANGCI_LINT := .tools/golangci-lint-2.15.0/golangci-lint
ACTIONLINT := .tools/actionlint-1.7.12/actionlint
NFPM := .tools/nfpm-2.48.0/nfpm
APIDIFF := .tools/apidiff-0.0.0-20261121134650-e1094eeca1b5/apidiff

# Debian's names for what each job needs. .make/need installs those that are missing.
BUILD_PACKAGES := gcc libc6-dev pkg-config libasound2-dev libgl-dev libx11-dev libxcursor-dev libxi-dev \
	libxinerama-dev libxrandr-dev libxxf86vm-dev
VIRTUAL_DISPLAY_PACKAGES := xvfb xauth libgl1-mesa-dri libglx-mesa0
TEST_PACKAGES := $(BUILD_PACKAGES) $(VIRTUAL_DISPLAY_PACKAGES) xdotool openbox x11-xkb-utils x11-xserver-utils \
	fontconfig fonts-dejavu-core
# Ubuntu has Chromium only as a snap, which is not ours to install. Without it the browser's tests are skipped.
BROWSER_PACKAGE := $(if $(shell grep -sx ID=debian /etc/os-release),chromium)
DIST_PACKAGES := $(BUILD_PACKAGES) git gcc-mingw-w64-x86-64-win32 librsvg2-bin icoutils zip

# Go fuses multiplications with additions on all CPUs but plain amd64, and that rounds differently. This turns it off, so
# that a game is the same everywhere.
UNFUSED := -gcflags=all=-d=fmahash=qn
ifeq ($(filter amd64-v1 amd64-v2,$(shell go env GOARCH GOAMD64 2>/dev/null | paste -sd - -)),)
export GOFLAGS := $(shell go env GOFLAGS 2>/dev/null) $(UNFUSED)
endif

.PHONY: play build test examples cpus compat lint race soak bench pictures fuzz dist web serve clean

play: build
	@.make/play "$(VIRTUAL_DISPLAY_PACKAGES)" $(ARGS)

build:
	@.make/need $(BUILD_PACKAGES)
	go build -buildvcs=auto -o bin/ ./cmd/carom

# Go's cache cannot see the sources of the programs that end-to-end tests build, hence -count.
test:
	@.make/need $(TEST_PACKAGES) $(BROWSER_PACKAGE)
	go test -count 1 ./...
	CGO_ENABLED=0 go test -short ./...

# The hashes that were made on amd64, made again on arm64 and in WebAssembly; on arm64, the recordings and the build too.
same_game = CGO_ENABLED=0 go test -count 1 -run 'Golden|RecordingsVerify' ./ecs/game
cpus:
	@.make/need qemu-user nodejs
	GOOS=linux GOARCH=arm64 $(same_game) ./cmd/internal/compat $(UNFUSED) -exec qemu-aarch64
	GOOS=linux GOARCH=arm64 CGO_ENABLED=0 go build $(UNFUSED) -o /dev/null ./cmd/carom
	GOOS=js GOARCH=wasm PATH="$$PATH:$$(go env GOROOT)/lib/wasm" $(same_game)

# The examples are a module of their own, so they reach only what anyone's can.
examples:
	@.make/need $(BUILD_PACKAGES)
	cd examples && go test ./... && go build -o ../bin/examples/ ./...
	cd bin/examples && ./wind sim 1 --seconds 5 && ./brick sim ../../examples/brick/level.ron && ./bot && ./wind replay bot.carom --verify

# What the releases promised: their recordings verify, their saves and configs open, and programs written for them build.
compat: $(APIDIFF)
	@.make/need $(BUILD_PACKAGES)
	go test ./cmd/internal/compat
	.make/apidiff $(APIDIFF)

# The folders that have files for one platform alone. Parts of them are used only on the others, hence no `unused`.
packages_with = $(sort $(dir $(shell find ./cmd ./scene -name '*_$(1).go')))

lint: $(GOLANGCI_LINT) $(ACTIONLINT)
	@.make/need $(BUILD_PACKAGES)
	$(GOLANGCI_LINT) run
	GOOS=js GOARCH=wasm GOFLAGS=-trimpath $(GOLANGCI_LINT) run --tests=false --disable unused $(call packages_with,js)
	GOOS=windows CGO_ENABLED=0 $(GOLANGCI_LINT) run --tests=false --disable unused $(call packages_with,windows)
	$(ACTIONLINT)

# -race also turns on pointer checks, which g3n's casts of buffers and offsets for OpenGL do not pass.
race:
	@.make/need $(TEST_PACKAGES)
	go test -short -race -gcflags=all=-d=checkptr=0,fmahash=qn ./...

soak:
	CAROM_SOAK=1 go test -count 1 -timeout 0 -v -run Soak ./physics/... ./ecs/... ./cmd/internal/headless

# One package at a time, so that no benchmark shares the CPU with another.
bench:
	@.make/need $(TEST_PACKAGES) $(BROWSER_PACKAGE) lbreakouthd
	go test -p 1 -timeout 0 -run '^$$' -bench . ./...

# The pictures in docs, drawn by the game.
pictures:
	@.make/need $(BUILD_PACKAGES) $(VIRTUAL_DISPLAY_PACKAGES)
	xvfb-run -a go run ./cmd/internal/pictures

FUZZTIME ?= 10m
fuzz:
	@.make/fuzz $(FUZZTIME)

dist: $(NFPM)
	@.make/need $(DIST_PACKAGES)
	NFPM=$(NFPM) .make/dist

web:
	@.make/web dist/web

PORT ?= 8080
serve: web
	@go run ./cmd/carom-web -port $(PORT)

clean:
	rm -rf bin dist

# Tools are built into folders named by version, and stay out of go.mod.
.tools/golangci-lint-%/golangci-lint:
	GOBIN="$(abspath $(@D))" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$*
.tools/actionlint-%/actionlint:
	GOBIN="$(abspath $(@D))" go install github.com/rhysd/actionlint/cmd/actionlint@v$*
.tools/nfpm-%/nfpm:
	GOBIN="$(abspath $(@D))" go install github.com/goreleaser/nfpm/v2/cmd/nfpm@v$*
.tools/apidiff-%/apidiff:
	GOBIN="$(abspath $(@D))" go install golang.org/x/exp/cmd/apidiff@v$*
