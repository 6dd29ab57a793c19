#!/usr/bin/env bash
# Installs Lacuna as its users would: from a tarball of the working tree, and from a git URL of the committed one.
# With --full: the tarball too is of the committed tree, and everything also runs on Node 24.
set -euo pipefail
repository=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'wait; rm -rf "$work"' EXIT
export npm_config_audit=false npm_config_fund=false npm_config_loglevel=error npm_config_prefer_offline=true
export LACUNA_ENCODER=$work/encoder LACUNA_CACHE=$work/cache HF_HUB_OFFLINE=1
export AWS_EC2_METADATA_DISABLED=true AWS_ACCESS_KEY_ID=test AWS_SECRET_ACCESS_KEY=test
paths=("$PATH")

check_install() {
  echo "Installing $2"
  mkdir "$work/$1" && cd "$work/$1"
  echo '{"type": "module"}' >package.json
  # Strict, so that no package may ask for a later Node than this one.
  npm install --engine-strict "$2"
  for heavy in aws-cdk-lib constructs @aws-sdk @smithy onnxruntime-node esbuild typescript; do
    [ ! -e "node_modules/$heavy" ] || { echo "A user of the command got $heavy." && exit 1; }
  done
  ! grep hasInstallScript package-lock.json || { echo 'A package runs a script when it is installed.' && exit 1; }
  echo "  $(du -sm node_modules | cut -f1) MB"

  cp "$repository/test/install/user.ts" .
  # Long enough to start a worker thread.
  node -e 'for (let row = 0; row < 400; row++) console.log(JSON.stringify(
    { source: "Der Vertrag endet nach 316 Tagen.".padEnd(500), mt: "The contract ends after 361 days.".padEnd(500) }))' >rows.jsonl
  for path in "${paths[@]}"; do
    PATH=$path node_modules/.bin/lacuna edit rows.jsonl --from de --to en --threads 2 >edited.jsonl 2>messages
    [ "$(grep -c '"output":"The contract ends after 316 days.' edited.jsonl)" = 400 ]
    [ "$(wc -l <messages)" = 1 ] || { cat messages && exit 1; }
    # The runtime is loaded before the hub is asked, so this message also shows that it came with the package.
    PATH=$path node_modules/.bin/lacuna edit node_modules/lacuna/examples/other-pairs.jsonl >edited.jsonl 2>messages
    grep -q 'Words were not checked.*HF_HUB_OFFLINE' messages || { cat messages && exit 1; }
    PATH=$path node_modules/.bin/lacuna review node_modules/lacuna/examples/manual.xlf 2>messages
    # The AWS SDK comes inside the package. With no region, it stops before any call.
    ! env -u AWS_REGION -u AWS_DEFAULT_REGION -u AWS_PROFILE AWS_CONFIG_FILE=none AWS_SHARED_CREDENTIALS_FILE=none \
      PATH="$path" node_modules/.bin/lacuna push index news --history 2>messages || exit 1
    [ "$(cat messages)" = "lacuna: Set AWS_REGION to the stack's region." ] || { cat messages && exit 1; }
  done

  # What a user of the construct and the types adds, at the repository's versions.
  mkdir -p node_modules/@types
  for added in aws-cdk-lib constructs @types/node; do ln -s "$repository/node_modules/$added" "node_modules/$added"; done
  "$repository/node_modules/.bin/tsc" user.ts --strict --module nodenext --target es2023 --types node
  for path in "${paths[@]}"; do PATH=$path node user.js; done
}

if [ "${1:-}" = --full ]; then
  npm install --prefix "$work/node" node@24
  paths+=("$work/node/node_modules/.bin:$PATH")
  git clone --quiet "$repository" "$work/clone"
  cd "$work/clone" && npm ci --ignore-scripts
else
  cd "$repository"
fi
check_install git "git+file://$repository" &
from_git=$!
npm pack --silent --pack-destination "$work"
check_install tarball "$work"/lacuna-*.tgz
wait "$from_git"
