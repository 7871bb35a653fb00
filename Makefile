PYTHON ?= python3
BIN := .venv/bin
INSTALL ?= $(BIN)/pip install
PYTEST := env -u PYTHONDONTWRITEBYTECODE $(BIN)/pytest --numprocesses auto --dist loadfile --no-loadscope-reorder

.PHONY: demo run test quick lint words dictionary

demo: .venv/has-demo
	$(BIN)/pangram demo

run: .venv/has-postgres
	$(BIN)/pangram run

test: .venv/has-test
	$(PYTEST)

quick: .venv/has-test
	$(PYTEST) --quick

lint: .venv/has-test .venv/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict bot
	$(BIN)/lint-imports
	$(BIN)/hadolint Dockerfile
	scripts/check_web.sh

words: .venv/has-test
	$(BIN)/python -m scripts.build_words

dictionary: .venv/has-test
	$(BIN)/python -m scripts.build_dictionary

# One stamp for each extra, so that a target installs only what it needs.
.venv/has-%: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --quiet --constraint constraints.txt --editable '.[$*]'
	@touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("This needs Python 3.11 or later. Name one, as in: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
