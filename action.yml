name: Lacuna
description: Check a project's translations for what they lost, and show it on the line where it happened.
branding:
  icon: globe
  color: blue

inputs:
  path:
    description: The folder or file to check.
    default: .
  fail-on:
    description: Fail on a finding this severe or more (minor, major or critical). Empty leaves it to lacuna.config.json.
    default: major
  fail-on-missing:
    description: Fail if a translation is missing or empty.
    default: "false"
  since:
    description: Check only what changed since this commit. By default, the base of a pull request. Empty checks everything.
    default: ${{ github.event.pull_request.base.sha }}
  sarif:
    description: A file to write the findings to, for code scanning.
    default: ""

runs:
  using: composite
  steps:
    - name: Build Lacuna
      shell: bash
      working-directory: ${{ github.action_path }}
      run: |
        if [ ! -f dist/cli/main.js ]; then
          npm ci --ignore-scripts --no-audit --no-fund
          npm run --silent build
        fi

    - name: Name the encoder's cache
      id: encoder
      shell: bash
      # The file pins the encoder's revision, so the key changes when the encoder does.
      run: echo "key=lacuna-encoder-$(git hash-object "$GITHUB_ACTION_PATH/shared/alignment/encoder/pull.ts")" >> "$GITHUB_OUTPUT"

    - name: Restore the encoder
      id: restored
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/lacuna-encoder
        key: ${{ steps.encoder.outputs.key }}

    # With `since`, little is checked, and a cache would cost more than it saves.
    - name: Restore earlier results
      if: ${{ inputs.since == '' }}
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/lacuna-cache
        key: lacuna-check-${{ github.job }}-${{ github.action }}-${{ github.sha }}
        restore-keys: lacuna-check-${{ github.job }}-${{ github.action }}-

    - name: Check the translations
      shell: bash
      env:
        LACUNA_ENCODER: ${{ runner.temp }}/lacuna-encoder
        LACUNA_CACHE: ${{ runner.temp }}/lacuna-cache
        INPUT_PATH: ${{ inputs.path }}
        FAIL_ON: ${{ inputs.fail-on }}
        FAIL_ON_MISSING: ${{ inputs.fail-on-missing }}
        SINCE: ${{ inputs.since }}
        SARIF: ${{ inputs.sarif }}
      run: |
        options=(--annotations --summary "$GITHUB_STEP_SUMMARY")
        if [ -n "$FAIL_ON" ]; then options+=(--fail-on "$FAIL_ON"); fi
        if [ "$FAIL_ON_MISSING" = true ]; then options+=(--fail-on-missing); fi
        if [ -n "$SARIF" ]; then options+=(--sarif "$SARIF"); fi
        if [ -n "$SINCE" ]; then
          # A checkout is shallow by default.
          git cat-file -e --end-of-options "$SINCE^{commit}" 2> /dev/null || git fetch --quiet --depth 1 origin -- "$SINCE"
          options+=(--since "$SINCE")
        fi
        node "$GITHUB_ACTION_PATH/dist/cli/main.js" check "${options[@]}" -- "$INPUT_PATH"

    # Also when the check fails, or a project with findings would fetch the encoder on every run.
    - name: Keep the encoder
      if: ${{ !cancelled() && steps.restored.outputs.cache-hit != 'true' }}
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/lacuna-encoder
        key: ${{ steps.encoder.outputs.key }}

    - name: Keep the results
      if: ${{ !cancelled() && inputs.since == '' }}
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/lacuna-cache
        key: lacuna-check-${{ github.job }}-${{ github.action }}-${{ github.sha }}
