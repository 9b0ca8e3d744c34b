#!/usr/bin/env bash
# Plays higher or lower with grpcurl and jq: in the room with the given code, or one round against
# one of the server's bots if no code is given. It says that it is a program, which keeps it out of
# people's ratings.
set -euo pipefail

server=${PARLOUR_SERVER:-localhost}
[[ $server =~ :[0-9]+$ ]] || server+=:7952
token=

fail() {
  echo "$server: $1" >&2
  exit 1
}

# rpc SERVICE/METHOD JSON [OPTION...]. grpcurl uses server reflection, so it needs no protos.
rpc() {
  grpcurl -plaintext -connect-timeout 5 -H "authorization: Bearer $token" -d "$2" "${@:3}" \
    "$server" "parlour.v1.$1"
}

# grpcurl exits with 1 if it cannot connect, and else with 64 plus the gRPC status.
is_transient() { [[ $1 =~ ^(1|65|68|78)$ ]]; }

# call SERVICE/METHOD JSON prints the answer, or fails and prints "REASON: sentence". Once there is
# a token it retries, with the same request id, so the server acts only once.
call() {
  local output status tries
  for ((tries = 0; tries < 30; tries++)); do
    if output=$(rpc "$1" "$2" -v -max-time 10 2>&1); then # Only -v shows the reason's trailer.
      sed -n -e '/^{}$/d' -e '/^{$/,/^}$/p' <<<"$output"
      return
    else status=$?; fi
    if [[ -z $token ]] || ! is_transient "$status"; then break; fi
    sleep 1
  done
  sed -n -e 's/^parlour-reason: \(.*\)/\1:/p' -e 's/^  Message: //p' -e '/^Failed/p' <<<"$output" |
    paste -sd ' ' -
  return 1
}

# must SERVICE/METHOD JSON leaves the answer in $reply.
must() { reply=$(call "$@") || fail "$reply"; }

request_id() { echo "\"request_id\": \"$RANDOM-$RANDOM-$RANDOM\""; }

# act UPDATE makes the move that the view asks for, unless it is from before the last move.
act() {
  local move
  move=$(jq -c --argjson moved "$moved" --argjson random $((RANDOM * 32768 + RANDOM)) '
    .room | select((.revision | tonumber) >= $moved and .phase == "ROOM_PHASE_ROUND" and (.paused | not))
    | {room: .id, round, '"$(request_id)"', number: (
        if .number.task == "NUMBER_TASK_CHOOSE" then {choose: (1 + $random % .config.number.max)}
        elif .number.task == "NUMBER_TASK_GUESS" then {guess: ((.number.low + .number.high) / 2 | floor)}
        else empty end)}' <<<"$1")
  [[ -n $move ]] || return 0
  if reply=$(call RoomService/SubmitMove "$move"); then
    moved=$(jq -r .revision <<<"$reply")
  elif [[ $reply =~ ^(ROUND_OVER|WRONG_PHASE|ALREADY_DONE|MATCH_PAUSED): ]]; then
    echo "$reply" # The game moved on. The next view says what to do instead.
  else
    fail "$reply"
  fi
}

# Follows the room until the match ends, and resumes from the last revision if the stream breaks.
play() {
  local update stream status failures=0 moved=0
  while ((failures++ < 30)); do
    exec 3< <(rpc RoomService/WatchRoom "{\"room\": \"$room\", \"after_revision\": $revision}" |
      jq -c --unbuffered .)
    stream=$!
    while read -r update <&3; do
      failures=0
      revision=$(jq -r .revision <<<"$update")
      jq -r '.events[]?.text' <<<"$update"
      # Releases of grpcurl differ in how they spell fields.
      [[ $(jq 'any(.events[]?; .matchEnded // .match_ended)' <<<"$update") == false ]] || return 0
      act "$update"
    done
    wait "$stream" && fail "The room closed before the match ended." || status=$?
    is_transient "$status" || break
    sleep 1
  done
  must RoomService/GetRoom "{\"room\": \"$room\"}" # Prints the reason, which streams hide.
  fail "The stream ended before the match did."
}

must PlayerService/CreatePlayer "$(jq -n --arg name "Guesser $RANDOM" \
  '{$name, server_password: env.PARLOUR_PASSWORD}')"
token=$(jq -r .token <<<"$reply")

if (($# > 0)); then
  must RoomService/JoinRoom "$(jq -n --arg room "$1" '{$room, program: true}')"
else
  must RoomService/CreateRoom "{$(request_id),"'
    "program": true,
    "config": {"rounds": 1, "number": {"mode": "NUMBER_MODE_HIGHER_LOWER", "house": true}}}'
fi
read -r room code revision mode < <(jq -r '.room | "\(.id) \(.code) \(.revision) \(.config.number.mode)"' <<<"$reply")
trap 'rpc RoomService/LeaveRoom "{\"room\": \"$room\"}" &>/dev/null || true' EXIT # This ends the stream too.
echo "Seated in room $code."
[[ $mode == NUMBER_MODE_HIGHER_LOWER ]] || fail "This room does not play higher or lower."

if (($# == 0)); then
  must RoomService/AddBots "{\"room\": \"$room\", $(request_id)}"
  must RoomService/StartMatch "{\"room\": \"$room\", $(request_id)}"
fi
play
