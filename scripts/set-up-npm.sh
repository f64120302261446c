#!/usr/bin/env bash
# Once, after `npm login`: takes the packages' names, and lets the repository's release workflow
# publish them. Further arguments, such as --dry-run, go to npm.
set -euo pipefail
repository=${1:-}
if [[ $repository != */* ]]; then
  echo 'Name the GitHub repository: scripts/set-up-npm.sh <owner>/<name>' >&2
  exit 1
fi
shift
empty=$(mktemp -d)
trap 'rm -rf "$empty"' EXIT
cd "$empty"

failed=0
for name in @hangman-kit/{core,ui,words,element} hangman-kit; do
  # npm lets a workflow publish only a package that exists.
  if ! npm view "$name" version >/dev/null 2>&1; then
    echo "{ \"name\": \"$name\", \"version\": \"0.0.0\", \"license\": \"MIT\" }" >package.json
    npm publish --access public "$@"
  fi
  # On a second run, this fails for those that are done, and goes on to the rest.
  npx --yes 'npm@^11.15' trust github "$name" --repo "$repository" --file release.yml \
    --allow-publish --yes "$@" || failed=1
done
exit $failed
