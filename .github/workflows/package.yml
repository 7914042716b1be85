name: Package

on:
  workflow_dispatch:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-latest
            command: proclab
            display: xvfb-run
          - os: windows-latest
            command: release/win-unpacked/resources/bin/proclab.cmd
          - os: macos-latest
            command: release/mac-arm64/ProcLab.app/Contents/Resources/bin/proclab
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - run: npm ci
      - run: node node_modules/electron/install.js
      - name: Start the real window
        run: ${{ matrix.display }} npx playwright test test/browser/desktop.spec.js
      # A deb must name a home page, and the repository is that.
      - run: npm run package -- -c.extraMetadata.homepage="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y ./release/*.deb
      - name: Run a model with the packaged command
        run: ${{ matrix.command }} run test/cases/textbook/bank-by-hand.plab
      - uses: actions/upload-artifact@v7
        with:
          name: ProcLab-${{ runner.os }}
          path: |
            release/*.exe
            release/*.dmg
            release/*.deb
            release/*.AppImage
