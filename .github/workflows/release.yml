# For a tag such as v1.2.0: publishes the site on GitHub Pages, and attaches the static program,
# tessera.exe, the .deb and the one-file page to a release. docs/browser.md says what to set up first.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - name: Install Git
        run: apt-get update -qq && apt-get install -y -qq --no-install-recommends git ca-certificates
      - uses: actions/checkout@v4
      - name: Build
        run: |
          git config --global --add safe.directory "$PWD" # The version is read from the tag.
          ./dev package
          build/release/tessera --version | grep -F "tessera ${GITHUB_REF_NAME#v} "
          ./dev site
          apt-get install -y -qq --no-install-recommends default-jdk-headless
          ./dev windows
          cmake --build build/windows -j "$(nproc)" --target library_test
          mkdir build/assets
          cp build/windows/tessera.exe build/assets
          cp build/windows/licences.txt build/assets/licences-windows.txt
          (cd tests && python3 -B -m windows.samples)
          strip -o build/assets/tessera-linux-x86_64 build/release/tessera
          file build/assets/tessera-linux-x86_64 | grep "statically linked"
          cp build/release/*.deb build/site/licences.txt build/assets
          cp build/web/index.html build/assets/tessera.html
      - uses: actions/upload-artifact@v4
        with:
          name: assets
          path: build/assets
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: |
            build/windows/tessera.exe
            build/windows/tests/library_test.exe
            build/windows/linux.json
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/site

  # The runner has Python, a JDK, Node and MinGW.
  windows:
    needs: build
    runs-on: windows-latest
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: windows
          path: build/windows
      - run: python -X utf8 -B -m unittest windows.test_windows
        working-directory: tests

  site:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  release:
    needs: [build, windows]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: assets
      - name: Attach
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber ./*
