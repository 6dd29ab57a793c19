#!/usr/bin/env bash
# Lints the synthesised templates with cfn-lint, and runs the tests that use S3 against MinIO, on the built tree.
# Installs both on first use, unless CFN_LINT and MINIO give the programs. The tests start MinIO on loopback.
set -euo pipefail
cd "$(dirname "$0")/../.."
tools=${XDG_CACHE_HOME:-$HOME/.cache}/lacuna-test-tools
cfn_lint_version=1.51.0
minio_version=2025.01.20.14.49.07

fail() { echo "$1" >&2 && exit 1; }

[ -f dist/cli/main.js ] || fail 'Run npm run build first.'

if [ -z "${MINIO:-}" ]; then
  export MINIO=$tools/minio-$minio_version/bin/minio
  if [ ! -x "$MINIO" ]; then
    command -v micromamba >/dev/null ||
      fail 'MinIO comes from conda-forge. Install micromamba, or install MinIO and give its path in MINIO.'
    micromamba create --yes --quiet --prefix "${MINIO%/bin/*}" -c conda-forge "minio-server=$minio_version"
  fi
fi

if [ -z "${CFN_LINT:-}" ]; then
  export CFN_LINT=$tools/cfn-lint-$cfn_lint_version/bin/cfn-lint
  if [ ! -x "$CFN_LINT" ]; then
    python3 -m venv "${CFN_LINT%/bin/*}" ||
      fail 'cfn-lint comes from PyPI. Install Python 3.10 or later with venv, or give the path of cfn-lint in CFN_LINT.'
    "${CFN_LINT%/*}/pip" install --quiet --no-compile --disable-pip-version-check "cfn-lint==$cfn_lint_version"
  fi
fi

exec node_modules/.bin/vitest run test/deployed/{cfn-lint,batch,push}.test.ts test/functions/library/library.test.ts "$@"
