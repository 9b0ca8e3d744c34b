"""Old rooms and idle players are deleted, and their space is given back."""

from admin_case import CHATTY, RELEASED_BOB, AdminTest


class Retention(AdminTest):
    def setUp(self):
        self.reach(*CHATTY)

    def size(self):
        files = (self.data / name for name in ("parlour.db", "parlour.db-wal"))
        return sum(file.stat().st_size for file in files if file.exists())

    def fill_and_age(self):
        """Leaves a large room that closed in 1970, whose player has not been seen since."""
        self.old, (self.idle, _) = self.finished_match("Idle", "Away")
        self.chatter(self.idle, self.old, 400)
        self.recent, (self.active,) = self.finished_match("Active")
        for room in (self.old, self.recent):
            self.as_admin("CloseRoom", room=room)
        self.server.stop()
        self.sql("UPDATE rooms SET closed_ms = 1 WHERE id = ?", self.old)
        self.sql("UPDATE players SET seen_ms = 1 WHERE name IN ('Idle', 'Away')")

    def assert_old_data_goes_and_the_file_shrinks(self):
        self.fill_and_age()
        before = self.size()
        self.restart("--retention-days", "30")
        self.wait_for_log("Idle players were deleted.")
        self.wait_until(lambda: not self.sql("SELECT 1 FROM rooms WHERE id = ?", self.old))
        self.assert_refused("BAD_TOKEN", self.id_of, self.idle)
        self.assert_refused("ROOM_NOT_FOUND", self.history, self.active, self.old)
        self.assertTrue(self.history(self.active, self.recent))
        self.assertNotIn("Idle", str(self.api.call("ListRatings", self.active, game="GAME_NUMBER")))
        self.server.stop()
        # Instead of waiting for the next round of maintenance.
        self.restart("--metrics-listen", "127.0.0.1:0")
        self.wait_until(lambda: self.size() < before / 2)
        self.wait_until(lambda: self.server.metric("parlour_database_bytes") == self.size())

    def test_in_a_new_database(self):
        self.assert_old_data_goes_and_the_file_shrinks()

    def test_in_a_database_that_the_first_release_made(self):
        self.install_released_data()
        self.restart()
        self.assert_old_data_goes_and_the_file_shrinks()
        self.assertLessEqual({"Ada", "Bob", "Cy"}, set(self.accounts()))

    def test_without_the_setting_no_player_is_deleted(self):
        self.install_released_data()
        self.restart()
        self.server.stop()
        self.sql("UPDATE players SET seen_ms = 1")
        # Maintenance deals with this after idle players, so its line in the log shows it has run.
        self.sql("INSERT INTO erasures VALUES ('0123456789abcdef', '')")
        self.restart()
        self.wait_for_log("A player has been forgotten.")
        self.assertEqual(set(self.accounts()), {"Ada", "Bob", "Cy"})
        ratings = self.api.call("ListRatings", RELEASED_BOB, game="GAME_LOCK").ratings
        self.assertEqual(len(ratings), 3)
