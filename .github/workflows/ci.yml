name: Test and build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test-and-build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-22.04, python: "3.11", build: true }
          - { os: ubuntu-24.04, python: "3.13", build: false }
          - { os: windows-latest, python: "3.13", build: true }
          - { os: macos-latest, python: "3.13", build: true }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}

      - name: Test and lint
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Build, and check the executable
        if: runner.os == 'Linux' && matrix.build
        run: scripts/build

      # These runners have no OpenGL 3.3, so nothing here opens a window.
      - name: Test without a window
        if: runner.os != 'Linux'
        run: |
          python -m pip install --constraint constraints.txt --editable '.[test,build]'
          python -m pytest --quiet --numprocesses auto -m 'not window and not posix'
      - name: Build, and check the executable without a window
        if: runner.os != 'Linux'
        run: python -m scripts.packaging --no-window

      - uses: actions/upload-artifact@v4
        if: matrix.build
        with:
          name: level5-${{ runner.os }}
          path: dist/
