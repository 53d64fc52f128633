#!/usr/bin/env bash
# Lints the workflows that publish the site and build releases, and every shell script.
source scripts/common.sh

if ! command -v actionlint >/dev/null || ! command -v shellcheck >/dev/null; then
    use_conda linters actionlint shellcheck
fi
actionlint .github/workflows/*.yml
shellcheck --external-sources .ci/run scripts/site scripts/test scripts/common.sh scripts/steps/*.sh
