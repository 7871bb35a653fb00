#!/usr/bin/env bash
# Checks the web pages' files with Biome (lint and format) and with TypeScript (the JSDoc types).
# It needs Node.js, and fetches both tools into npm's cache. With --write, Biome fixes what it can.
set -euo pipefail
cd "$(dirname "$0")/../bot"
config=../scripts/web_checks

npx --yes @biomejs/biome@2.6.11 check --error-on-warnings --config-path="$config" "$@" pages/shared ./*/page
for page in "$config"/tsconfig.*.json; do
  npx --yes --package typescript@7.1.2 tsc --project "$page"
done
