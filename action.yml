name: seaworthy
description: Tells what a Kubernetes upgrade will break
inputs:
  paths:
    description: Files and folders, one on each line. The default is those in seaworthy.yaml.
  from:
    description: Today's versions, such as 1.31 or fission@1.24, one on each line.
  to:
    description: The targets, in the same form.
  fail-on:
    description: The least severity that fails the step. One of error, warning, info and never.
    default: error
  sarif:
    description: A file to write a SARIF report to.
runs:
  using: composite
  steps:
    - name: Build seaworthy
      shell: bash
      run: npm ci --prefix "$GITHUB_ACTION_PATH" --silent
    - name: Check
      shell: bash
      env:
        PATHS: ${{ inputs.paths }}
        FROM: ${{ inputs.from }}
        TO: ${{ inputs.to }}
        FAIL_ON: ${{ inputs.fail-on }}
        SARIF: ${{ inputs.sarif }}
      run: |
        summary="$RUNNER_TEMP/seaworthy.md"
        args=(check --format=github "--fail-on=$FAIL_ON" "--report=markdown=$summary")
        add() { while IFS= read -r line; do [[ -z $line ]] || args+=("$1$line"); done <<<"$2"; }
        add --from= "$FROM"
        add --to= "$TO"
        add --report=sarif= "$SARIF"
        args+=(--)
        add '' "$PATHS"
        status=0
        node "$GITHUB_ACTION_PATH/dist/cli.js" "${args[@]}" || status=$?
        [[ ! -f $summary ]] || cat "$summary" >>"$GITHUB_STEP_SUMMARY"
        exit "$status"
