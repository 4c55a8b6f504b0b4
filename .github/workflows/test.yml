name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    env:
      NEED_COMPILERS: 1
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          # The oldest that the package supports.
          node-version: 20
          cache: npm
      # The Chinese pictures need a font. The runner has Rust, Chrome, Python, Java and both C++ compilers.
      - run: sudo apt-get update && sudo apt-get install --yes fonts-noto-cjk
      - run: npm test
      - run: npm run test:sweeps
