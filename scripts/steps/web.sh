#!/usr/bin/env bash
# The web page: its types, its linter, and its tests in a real browser, on the server and then on the
# static site. CHROMIUM names the browser, if it is not on PATH. FIREFOX names one to use instead.
source scripts/common.sh

need node nodejs
need npm
if [[ -z ${CHROMIUM:-} ]] && ! command -v chromium-browser google-chrome >/dev/null; then
    need chromium
fi
build_program
scripts/site --draft "$target/draft-site"

cd web
npm ci --no-audit --no-fund
npm run lint
npm test
SITE=$target/draft-site npm test
