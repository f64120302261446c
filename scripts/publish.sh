#!/usr/bin/env bash
# Publishes what `npm run tarballs` packed. Arguments, such as --dry-run, go to `npm publish`.
# Versions that are on npm already are passed over, so a run that failed half way can be repeated.
set -euo pipefail
cd "$(dirname "$0")/.."
version=$(node -p 'require("./package.json").version')
unpacked=$(mktemp -d)
trap 'rm -rf "$unpacked"' EXIT

for part in core ui words element ''; do
  folder=$unpacked/${part:-umbrella}
  mkdir "$folder"
  tar -xzf "tarballs/hangman-kit${part:+-$part}-$version.tgz" -C "$folder" --strip-components 1
  (
    cd "$folder"
    name=$(node -p 'require("./package.json").name')
    if [ -n "$(npm view "$name@$version" version 2>/dev/null)" ]; then
      echo "$name@$version is on npm already."
      exit
    fi
    # Provenance needs the repository that built the package, which only GitHub knows.
    if [ -n "${GITHUB_REPOSITORY:-}" ]; then
      npm pkg set repository.type=git "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git" \
        ${part:+"repository.directory=packages/$part"}
    fi
    npm publish --ignore-scripts "$@"
  )
done
