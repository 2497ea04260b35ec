PYTHON ?= python3
VENV ?= .venv
BIN := $(abspath $(VENV))/bin

.PHONY: demo test lint bench games generated pictures samples

$(VENV)/.installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --editable .
	$(BIN)/python -m compileall -q cli engine schemas
	touch $@

$(VENV)/.installed-dev: $(VENV)/.installed
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@

# Both main commands, on a scratch copy of the sample campaigns.
demo: $(VENV)/.installed
	rm -rf build/demo
	mkdir -p build/demo
	cp -R campaigns build/demo/
	cd build/demo && $(BIN)/mandate resolve-turn campaigns/dow
	cd build/demo && $(BIN)/underhive upkeep --week 12

test: $(VENV)/.installed-dev
	$(BIN)/python -m pytest -q -n auto --dist loadgroup

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/.installed-dev
	$(BIN)/python -m tests.benchmarks.speed

# 200 whole games by bots, with every invariant checked.
games: $(VENV)/.installed-dev
	$(BIN)/python -m tests.benchmarks.games

# The schemas' lists of verbs, entries, effect types and mechanisms, and the guide's table of effects.
generated: $(VENV)/.installed-dev
	$(BIN)/python -m tests.generated

# The map and the report that the README shows.
pictures: $(VENV)/.installed
	$(BIN)/python docs/pictures.py

# The tests' own copy of the sample campaigns, from the last commit.
samples:
	git archive HEAD campaigns | xz -9 > tests/frozen/samples.tar.xz
