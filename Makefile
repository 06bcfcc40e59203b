.PHONY: build example test golden lint conformance bench dist

build: ## bin/hcpfleet
	go build -o bin/ ./cmd/hcpfleet

example: build ## Generate examples/vlan
	bin/hcpfleet generate -C examples/vlan

GOTESTSUM_VERSION := v1.13.0
GOTESTSUM := .tools/gotestsum-$(GOTESTSUM_VERSION)/gotestsum

# Installed by version, it stays out of go.mod. `go run` would do that too, but needs the network on every run.
$(GOTESTSUM):
	GOBIN="$(CURDIR)/$(@D)" go install gotest.tools/gotestsum@$(GOTESTSUM_VERSION)

test: $(GOTESTSUM) ## Needs only Go, git and bash; ends with the tests that it skipped, and how to run them
	$(GOTESTSUM) --format pkgname --format-hide-empty-pkg -- -timeout 30m ./...

golden: ## Rewrite the schemas and the rules' examples, then golden/ and the generated pages; read the diff before you commit it
	UPDATE_GOLDEN=1 go test -count=1 ./generator/internal/schemagen
	UPDATE_GOLDEN=1 go test -count=1 ./cmd/hcpfleet -run TestRuleExamples
	UPDATE_GOLDEN=1 go test -count=1 -timeout 30m ./...

lint: ## Both modules, tests included
	go vet ./...
	"$$(scripts/tool lint)/golangci-lint" run ./...
	cd golden/conformance && go vet ./...
	lint="$$(scripts/tool lint)" && cd golden/conformance && "$$lint/golangci-lint" run ./...

conformance: ## The output on real Argo CD, Helm and kube-apiserver; see docs/conformance.md
	scripts/conformance

bench: ## See docs/performance.md
	scripts/bench

dist: ## Static binaries and their checksums, in dist/
	scripts/dist
