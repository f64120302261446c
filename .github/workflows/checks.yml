name: Checks

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  workflows:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: docker://rhysd/actionlint:1.7.12

  # What the site and a release publish is what this job built and tested.
  everything:
    runs-on: ubuntu-latest
    container:
      image: node:20-bookworm
      options: --init --ipc=host
    timeout-minutes: 60
    env:
      # Browsers refuse a home folder that belongs to another user.
      HOME: /root
    steps:
      - uses: actions/checkout@v5
        with:
          # A test installs this checkout by its git URL.
          fetch-depth: 0
          persist-credentials: false
      - run: git config --global --add safe.directory '*'
      - run: .ci/run
      - uses: actions/upload-pages-artifact@v4
        with:
          path: apps/demo/dist
      - uses: actions/upload-artifact@v4
        with:
          name: tarballs
          path: tarballs
          if-no-files-found: error
