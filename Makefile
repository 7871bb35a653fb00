PYTHON ?= python3
BIN := .venv/bin
INSTALL ?= $(BIN)/pip install
PYTEST := env -u PYTHONDONTWRITEBYTECODE $(BIN)/pytest --numprocesses auto --dist loadfile --no-loadscope-reorder

.PHONY: demo run test quick lint words dictionary pins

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

# Needs uv. The present pins stay where they can; to renew them all, run: make pins UPGRADE=--upgrade
pins:
	uv pip compile pyproject.toml --quiet --universal --all-extras --python-version 3.11 --no-annotate \
		--custom-compile-command 'make pins' --output-file constraints.txt $(UPGRADE)
	@# An old pin may have no wheel for a new Python. If so, give it a floor with a marker in pyproject.toml.
	uv pip compile pyproject.toml --quiet --all-extras --python-version 3.15 --only-binary :all: \
		--constraint constraints.txt >/dev/null

# One stamp for each extra, so that a target installs only what it needs.
.venv/has-%: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --quiet --constraint constraints.txt --editable '.[$*]'
	@touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("This needs Python 3.11 or later. Name one, as in: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
