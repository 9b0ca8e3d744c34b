#!/usr/bin/env bash
# Plays one round of Countdown with curl and jq, and lets the server's solver find the answer.
set -euo pipefail

server=${PARLOUR_SERVER:-localhost}
[[ $server =~ :[0-9]+$ ]] || server+=:7952
token=

# call SERVICE/METHOD JSON prints the answer. A refusal is printed to standard error, and fails.
call() {
  local answer
  if answer=$(curl --silent --show-error --fail-with-body --noproxy '*' --max-time 10 \
    -H 'Content-Type: application/json' -H "Authorization: Bearer $token" \
    -d "$2" "http://$server/parlour.v1.$1"); then
    echo "$answer"
  else
    jq -r .message <<<"$answer" >&2
    return 1
  fi
}

token=$(call PlayerService/CreatePlayer "$(jq -n '{name: "Curl", server_password: env.PARLOUR_PASSWORD}')" |
  jq -r .token)
room=$(call RoomService/CreateRoom '{"config": {"rounds": 1, "countdown": {}}}' | jq '{room: .room.id}')
call RoomService/StartMatch "$room" >/dev/null

puzzle=$(call RoomService/GetRoom "$room" | jq '.room.countdown | {tiles, target}')
solution=$(call PuzzleService/SolveCountdown "$puzzle")
call RoomService/SubmitMove "$(jq --argjson room "$room" '$room + {countdown: {answer: .expression}}' \
  <<<"$solution")" >/dev/null

call RoomService/ListEvents "$room" | jq -r '.events[].text'
call RoomService/LeaveRoom "$room" >/dev/null
