PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.installed

SERVERS := .servers/.installed
BUILDER ?= docker
IMAGE ?= mcsdr:0.1.0
VARIANT ?= cuda

.PHONY: install demo test test-browser test-cluster test-slow lint pipelines image

install: $(READY)

$(READY): pyproject.toml constraints.txt
	$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "mcsdr needs Python 3.11 or newer: make PYTHON=...")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --constraint constraints.txt --editable '.[dev]'
	touch $@

$(SERVERS): tests/cluster/servers.yml
	@command -v micromamba >/dev/null || { echo "The cluster tests need micromamba to install their servers." >&2; exit 1; }
	rm -rf .servers
	micromamba create --yes --quiet --prefix "$(CURDIR)/.servers" --override-channels --channel conda-forge --file $<
	touch $@

demo: $(READY)
	$(BIN)/mcsdr demo

test: $(READY)
	$(BIN)/pytest

test-browser: $(READY)
	$(BIN)/pytest -m browser

test-cluster: $(READY) $(SERVERS)
	$(BIN)/pytest -m cluster

test-slow: $(READY)
	$(BIN)/pytest -m slow

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy

pipelines: $(READY)
	$(BIN)/python -m pipelines

image:
	BUILDAH_LAYERS=true $(BUILDER) build --file images/Containerfile --build-arg VARIANT=$(VARIANT) --tag $(IMAGE) $(BUILD_FLAGS) .
