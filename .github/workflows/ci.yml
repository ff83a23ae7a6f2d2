name: Test, build and publish

on:
  push:
    branches: [main]
    tags: ["v[0-9]*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test-and-build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-22.04, python: "3.11", build: true }
          - { os: ubuntu-24.04, python: "3.13", build: false }
          - { os: windows-latest, python: "3.11", build: true }
          - { os: macos-15, python: "3.13", build: true }
          - { os: macos-15-intel, python: "3.13", build: true }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}

      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: |
          if ! grep -qF "version = \"${GITHUB_REF_NAME#v}\"" pyproject.toml; then
            echo "::error::pyproject.toml does not have the version of the tag $GITHUB_REF_NAME."
            exit 1
          fi

      - name: Test and lint
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Build, and check the download
        if: runner.os == 'Linux' && matrix.build
        run: scripts/build

      # These runners have no OpenGL 3.3, so nothing here opens a window.
      - name: Test without a window
        if: runner.os != 'Linux'
        run: |
          python -m pip install --constraint constraints.txt --editable '.[test,build]'
          python -m pytest --quiet --numprocesses auto -m 'not window and not posix'
      - name: Build, and check the download without a window
        if: runner.os != 'Linux'
        run: python -m scripts.packaging --no-window

      # Only the archive and its checksum: an artifact keeps no file's right to run.
      - uses: actions/upload-artifact@v4
        if: matrix.build
        with:
          name: level5-${{ matrix.os }}
          path: dist/level5-*
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: test-and-build
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Publish the archives and their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          cat level5-*.sha256 > SHA256SUMS
          sha256sum --check --strict SHA256SUMS
          gh release create "$GITHUB_REF_NAME" level5-*.zip level5-*.tar.gz SHA256SUMS \
            --verify-tag --title "LEVEL 5 ${GITHUB_REF_NAME#v}" \
            --notes "The README says which file to take, and how to pass the unsigned-program warning."
