# This only sets up the environment. The pipeline is dvc.yaml.

PYTHON ?= $(shell command -v python3.11 || command -v python3)
export PATH := $(CURDIR)/.venv/bin:$(PATH)
READY := .venv/.ready

.PHONY: repro quick test lint bench

repro: $(READY)
	.venv/bin/dvc repro

# A small live study, as a DVC experiment. The README says how to bring the published one back.
quick: $(READY)
	.venv/bin/dvc exp run -S answering.limit=6 -S 'answering.models=[smollm2-360m]' \
		-S 'skip=[context,defences]' -S second_judge=null -S max_unscored=0.5

test: $(READY)
	OMP_NUM_THREADS=1 .venv/bin/pytest --numprocesses 2 --dist worksteal

lint: $(READY)
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy
	.venv/bin/lint-imports

bench: $(READY) benchmarks/.venv/.ready
	.venv/bin/dvc repro --quiet questions
	.venv/bin/python -m benchmarks $(ONLY)

$(READY): pyproject.toml constraints.txt
	$(PYTHON) -m venv --upgrade-deps .venv  # an old pip searches for many minutes
	.venv/bin/python -m pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@

benchmarks/.venv/.ready: benchmarks/peers.txt
	$(PYTHON) -m venv benchmarks/.venv
	benchmarks/.venv/bin/python -m pip install --quiet --requirement benchmarks/peers.txt
	touch $@
