"""Release 1.0.0's database, with today's server."""

from admin_case import RELEASED_BOB, AdminTest

from parlour import v1


class Released(AdminTest):
    def setUp(self):
        self.reach("--history-days", "0")

    def test_a_match_left_in_mid_round_is_played_to_its_end(self):
        self.install_released_data()
        self.restart()
        room = self.view(RELEASED_BOB, "GSCG")
        self.assertEqual((room.phase, room.revision), (v1.ROOM_PHASE_ROUND, 34))
        codes = [self.as_admin("IssueSignInCode", player=name).code for name in ("Ada", "Cy")]
        tokens = [RELEASED_BOB, *(self.api.call("SignIn", code=code).token for code in codes)]

        def play_on():
            for token in tokens:
                number = self.view(token, room.id).number
                if number.task:
                    kind = "choose" if number.task == v1.NUMBER_TASK_CHOOSE else "guess"
                    move = {kind: max(1, (number.low + number.high) // 2)}
                    self.api.call("SubmitMove", token, room=room.id, number=move)
            return self.view(RELEASED_BOB, room.id).phase == v1.ROOM_PHASE_MATCH_OVER

        self.wait_until(play_on)
        matches = self.api.call("ListMatches", RELEASED_BOB).matches
        result = next(match.result for match in matches if match.room_id == room.id)
        self.assertEqual((result.match, len(result.scores)), (room.match, 3))
        self.assertFalse(result.ended_early)
