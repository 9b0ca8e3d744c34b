#!/bin/bash
# if_present.sh PROGRAM [ARGUMENT...]: runs it, or else reports a skip in unittest's format.
[[ -x $1 ]] && exec "$@"
echo "${*: -1} ... skipped '$1 is not installed.'"
[[ -z ${PARLOUR_NO_SKIPS:-} ]]
