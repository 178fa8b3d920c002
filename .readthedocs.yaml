version: 2

build:
  os: ubuntu-24.04
  tools:
    python: "3.11"
    nodejs: "22"
  jobs:
    install:
      - pip install .
    build:
      html:
        - rulebook build --out "$READTHEDOCS_OUTPUT/html" --base-url "$READTHEDOCS_CANONICAL_URL" --epub
