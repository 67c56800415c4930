# Each target sets up what it needs in .venv. Only Python 3.11+ and make are required.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo run test lint faults bench docs

demo: .venv/.demo
	$(BIN)/chasebot demo --browser

run: .venv/.bot
	$(BIN)/chasebot run

test: .venv/.dev
	$(BIN)/pytest -n 2 --dist loadfile

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

faults: .venv/.dev
	CHASEBOT_LONG=1 $(BIN)/pytest tests/loopback tests/conformance

bench: .venv/.dev
	for name in actions growth load odds stalls; do $(BIN)/python -m benchmarks.$$name || exit; done

docs: .venv/.dev
	$(BIN)/python -m scripts.commands
	$(BIN)/python -m scripts.screenshots

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.bot .venv/.demo .venv/.dev: .venv/.%: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable '.$(if $(filter bot,$*),,[$*])'
	touch $@
