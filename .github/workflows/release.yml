name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

concurrency: release

jobs:
  version:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag names the packages' version
        run: |
          version=$(jq --raw-output .version package.json)
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but the packages are at $version. Use npm version."
            exit 1
          fi
          if [[ $version == *-* ]]; then
            echo "::error::Prereleases are not published."
            exit 1
          fi

  checks:
    needs: version
    uses: ./.github/workflows/checks.yml

  publish:
    needs: checks
    runs-on: ubuntu-latest
    permissions:
      contents: read
      id-token: write
    steps:
      - uses: actions/checkout@v5
      # npm trusts this file by its name, so there is no token. That needs a newer Node than the kit does.
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - uses: actions/download-artifact@v5
        with:
          name: tarballs
          path: tarballs
      - run: scripts/publish.sh --provenance
