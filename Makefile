PYTHON ?= python3
VENV ?= .venv
BIN := $(abspath $(VENV))/bin

.PHONY: demo test lint bench games effects lowest windows generated pictures samples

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

# The browser's Python and the linter for its scripts. Without npm, their checks are skipped.
build/.npm: Makefile
	mkdir -p build
	if command -v npm >/dev/null; then \
		npm install --silent --no-save --no-package-lock --prefix build \
			pyodide@314.0.8 eslint@9 @eslint/js@9 globals@16 \
		&& ln -sfn node_modules/pyodide build/pyodide && touch $@; fi

test: $(VENV)/.installed-dev build/.npm
	$(BIN)/python -m pytest -q -n auto --dist worksteal

lint: $(VENV)/.installed-dev build/.npm
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	if [ -e build/.npm ]; then build/node_modules/.bin/eslint --config tests/eslint.config.mjs cli; fi

# The tests again, with the lowest version of each dependency and the pure YAML parser.
# They are installed last, as import-linter asks for a newer rich.
lowest: $(VENV)/.installed-dev
	$(PYTHON) -m venv build/lowest
	$(BIN)/python -m tests.lowest > build/lowest.txt
	build/lowest/bin/python -m pip install --quiet --editable '.[dev]'
	build/lowest/bin/python -m pip install --quiet --no-warn-conflicts --requirement build/lowest.txt
	build/lowest/bin/python -m pip uninstall --quiet --yes ruamel.yaml.clib
	build/lowest/bin/python -m pytest -q -n auto --dist worksteal

# The README's commands and the readers on a real Windows Python. It needs wine and micromamba.
windows: $(VENV)/.installed-dev
	$(BIN)/python -m tests.windows

bench: $(VENV)/.installed-dev build/.npm
	$(BIN)/python -m tests.benchmarks.speed
	$(BIN)/python -m tests.benchmarks.release
	$(BIN)/python -m tests.benchmarks.threads
	$(BIN)/python -m tests.benchmarks.chats
	$(BIN)/python -m tests.benchmarks.long_inputs
	$(BIN)/python -m tests.benchmarks.review
	$(BIN)/python -m tests.benchmarks.order_page
	$(BIN)/python -m tests.benchmarks.bot

# Whole games and seasons by bots, with every invariant checked.
games: $(VENV)/.installed-dev
	$(BIN)/python -m tests.benchmarks.games
	$(BIN)/python -m tests.benchmarks.seasons

# Every type of effect, on every source and with every key. None that is accepted may be idle.
effects: $(VENV)/.installed-dev
	$(BIN)/python -m tests.mandate.rules.effect_trials

# The schemas' lists of entries, effect types and mechanisms, and the guide's table of effects.
generated: $(VENV)/.installed-dev
	$(BIN)/python -m tools.generate

# The pictures and the sample report that the docs show.
pictures: $(VENV)/.installed-dev
	$(BIN)/python -m docs.pictures

# The tests' own copy of the sample campaigns, from the last commit.
samples:
	git archive HEAD campaigns | xz -9 > tests/frozen/samples.tar.xz
