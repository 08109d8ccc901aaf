PYTHON ?= python$(shell cat .python-version)
BIN := .venv/bin
FUSION ?= middle
PRESET ?= quick
export PATH := $(CURDIR)/.venv/bin:$(PATH)

.PHONY: setup train lab export lint test docs

setup: .venv/.installed

.venv/.installed: settings.ini setup.py
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@

train: setup
	$(BIN)/papermill nbs/train.ipynb -p fusion $(FUSION) -p preset $(PRESET)

lab: setup
	$(BIN)/jupyter lab nbs/index.ipynb

export: setup
	$(BIN)/ruff format --quiet nbs
	$(BIN)/nbdev_clean
	$(BIN)/nbdev_export

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check --quiet nbs setup.py .ci
	$(BIN)/mypy
	$(BIN)/python .ci/check_exports.py

test: lint
	$(BIN)/python .ci/test_notebooks.py

# Needs Quarto on the PATH.
docs: setup
	$(BIN)/nbdev_docs
