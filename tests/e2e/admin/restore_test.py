"""--restore, and backups on a schedule."""

import os
import shutil

from admin_case import RELEASED_DATA, AdminTest, run
from transport_case import LONG_LOCK, attempt

from loopback import PROGRAMS


class Backups(AdminTest):
    def setUp(self):
        self.reach()
        self.room, (self.ada,) = self.match(LONG_LOCK, "Ada")
        self.backup = self.server.folder / "monday.db"
        self.succeeded(self.command("--backup", self.backup))
        self.token("Later")

    def command(self, *options):
        place = ("--listen", "127.0.0.1:0", "--data", self.data)
        return run(PROGRAMS / "parlour-server", *place, *options)

    def assert_not_restored(self, backup, words):
        def contents():
            return {file.name: file.read_bytes() for file in self.data.iterdir()}

        before = contents()
        self.assert_failed(self.command("--restore", backup), words)
        self.assertEqual(contents(), before)

    def test_a_restored_match_plays_on_and_the_replaced_database_is_kept_whole(self):
        self.server.kill()  # "Later" is then only in the write-ahead log.
        original = self.backup.read_bytes()
        said = self.succeeded(self.command("--restore", self.backup))
        self.assertEqual(self.backup.read_bytes(), original)
        self.restart()
        self.assertEqual(set(self.accounts()), {"Ada"})
        self.api.call("SubmitMove", self.ada, room=self.room, lock=attempt(1))

        (kept,) = self.data.glob("before-restore-*")
        self.assertIn(str(kept), said)
        self.server.kill()
        self.succeeded(self.command("--restore", kept / "parlour.db"))
        self.restart()
        self.assertEqual(set(self.accounts()), {"Ada", "Later"})

    def test_a_running_server_is_left_alone(self):
        self.assert_failed(self.command("--restore", self.backup), "Stop it first")
        self.assertEqual(set(self.accounts()), {"Ada", "Later"})

    def test_a_bad_backup_changes_nothing(self):
        self.server.stop()
        good, bad = self.backup.read_bytes(), self.server.folder / "bad.db"
        self.assert_not_restored(bad, "no such file")
        for contents in (b"", b"Not a database. " * 500, good[: len(good) // 2]):
            bad.write_bytes(contents)
            self.assert_not_restored(bad, "Cannot restore")
        bad.write_bytes(good.replace(b"\x12\x03Ada", b"\x12\x03Eve"))
        self.assert_not_restored(bad, "1 room are damaged")

    def test_a_backup_made_with_another_key_changes_nothing(self):
        self.server.stop()
        self.assert_not_restored(shutil.copy(RELEASED_DATA / "parlour.db", self.scratch()), "key")

    def test_a_backup_with_a_damaged_room_can_be_put_in_by_hand(self):
        self.server.stop()
        damaged = self.backup.read_bytes().replace(b"\x12\x03Ada", b"\x12\x03Eve")
        (self.data / "parlour.db").write_bytes(damaged)
        self.restart()
        self.assert_refused("ROOM_DAMAGED", self.view, self.ada, self.room)

    def test_root_leaves_the_files_to_the_folders_owner(self):
        if os.geteuid() != 0:
            self.skipTest("Only root can give files away.")
        self.server.stop()
        for file in (self.data, *self.data.iterdir()):
            os.chown(file, 7952, 7953)
        self.succeeded(self.command("--restore", self.backup))
        owners = {(file.stat().st_uid, file.stat().st_gid) for file in self.data.rglob("*")}
        self.assertEqual(owners, {(7952, 7953)})
        self.assertEqual((self.data / "parlour.db").stat().st_mode & 0o077, 0)

    def test_the_schedule_keeps_the_last_few_and_other_files(self):
        folder = self.scratch()
        old = [f"parlour-2020010{day}-000000.db" for day in (1, 2, 3)]
        for name in (*old, "mine.db"):
            (folder / name).touch()
            os.utime(folder / name, (0, 0))
        self.restart("--backup-dir", str(folder), "--backups-kept", "2")
        self.wait_for_log("A backup was made.")
        self.server.stop()
        mine, kept, new = sorted(folder.iterdir())
        self.assertEqual((mine.name, kept.name), ("mine.db", old[-1]))
        self.assertIn("2 players", self.succeeded(self.command("--restore", new)))

    def test_the_schedule_refuses_a_folder_inside_the_data_folder(self):
        link = self.server.folder / "link"
        link.symlink_to(self.data)
        for folder in (self.data, self.data / "backups", link / "backups"):
            self.assert_failed(self.command("--backup-dir", folder, "--check-config"), "outside")
