"""Many locks, shared locks and old locks, within the server's limits."""

import time
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

from loopback import PROGRAMS, ServedTest, read_until
from parlour import Client, ComboLock, ParlourError, v1


def rooms_of(client: Client) -> list[str]:
    return [room.id for room in client.call(v1.ListRoomsRequest(mine=True)).rooms]


class LockFactoryTest(ServedTest):
    def test_a_thousand_locks_take_a_few_calls(self) -> None:
        self.serve()
        client, recorder = self.recorded_player()
        locks = [ComboLock(digits=2, client=client) for _ in range(1_000)]
        self.assertLess(len(recorder.calls), 30)
        self.assertEqual(len({lock._remote for lock in locks}), 1_000)
        self.assertGreater(len({lock.try_many(range(100)) for lock in locks[::50]}), 1)

    def test_locks_spill_from_a_full_room_into_another(self) -> None:
        self.serve()
        client = self.player()
        locks = [ComboLock(digits=1, client=client) for _ in range(10_001)]
        self.assertTrue(locks[0].try_many(range(10)) and locks[-1].try_many(range(10)))
        self.assertEqual(len(rooms_of(client)), 2)

    def test_a_full_room_is_left_once_none_of_its_locks_is_in_use(self) -> None:
        self.serve("--max-rooms-per-player", "3")
        self.hold(mock.patch("parlour._practice.LOCKS_IN_A_ROOM", 2))
        client = self.player()
        kept = ComboLock(digits=1, client=client)
        for _ in range(10):
            ComboLock(digits=1, client=client)
        self.assertTrue(kept.try_many(range(10)))

    def test_threads_share_one_player_and_never_a_lock(self) -> None:
        self.serve()

        def crack(digits: int) -> bool:
            lock = ComboLock(digits)
            found = lock.try_many(range(10**digits)) or ()
            return lock.attempts == int("".join(map(str, found))) + 1

        with ThreadPoolExecutor(8) as pool:
            self.assertTrue(all(pool.map(crack, [1, 2] * 40)))

    def test_a_forked_worker_is_told_what_to_do_and_its_parent_plays_on(self) -> None:
        self.serve()
        source = """if True:
            import multiprocessing, parlour
            lock = parlour.ComboLock(1)
            worker = multiprocessing.get_context("fork").Process(target=parlour.ComboLock)
            worker.start()
            worker.join()
            print(bool(lock.try_many(range(10))))"""
        self.assertRegex(self.python(source), r"(?s)ParlourError: .*spawn.*True")

    def test_a_rate_limit_slows_the_loop_and_loses_no_try(self) -> None:
        self.serve("--max-calls-per-second", "20")
        lock = ComboLock(combination="99", client=self.player())
        self.assertFalse(any(lock.try_many([code]) for code in range(40)))
        self.assertEqual(lock.attempts, 40)

    def test_a_set_lock_outlasts_its_program_and_a_random_one_does_not(self) -> None:
        self.serve()
        setter = self.player()
        source = """if True:
            import parlour, sys
            client = parlour.Client(token=sys.argv[1])
            spare = parlour.ComboLock(client=client)
            print(parlour.ComboLock(combination="310", symbols=4, client=client).code)"""
        code = self.python(source, setter.token)
        self.assertEqual(len(rooms_of(setter)), 1)
        partner = self.player()
        lock = ComboLock.join(code.lower(), client=partner)
        self.assertEqual((lock.try_many(range(64)), lock.attempts), ((3, 1, 0), 53))
        again = ComboLock.join(code, client=partner)
        self.assertEqual((again.is_open, again.attempts), (True, 53))
        self.assertFalse(ComboLock.join(code, client=self.player()).is_open)

    def test_the_console_opens_a_lock_that_python_set(self) -> None:
        self.serve()
        code = str(ComboLock(combination="0042", client=self.player()).code)
        console = self.start(PROGRAMS / "parlour", "--plain", "--name", "Bob", "join", code)
        print("0042", file=console.stdin, flush=True)
        self.assertIn("Bob", read_until(console, "opened"))

    def test_a_teacher_can_set_more_locks_than_a_player_has_rooms(self) -> None:
        self.serve()
        codes = [str(ComboLock(combination=number).code) for number in range(25)]
        self.assertEqual(ComboLock.join(codes[24]).try_many(range(25)), (0, 0, 2, 4))

    def test_the_code_of_a_game_is_not_a_lock_and_no_seat_is_kept(self) -> None:
        self.serve()
        room = self.player().host("lock")
        with self.assertRaisesRegex(ParlourError, "no practice lock"):
            ComboLock.join(room.code, client=self.player())
        self.assertEqual(len(room.refresh().seats), 1)

    def test_after_its_room_closes_an_old_lock_says_so_and_a_new_one_works(self) -> None:
        self.serve()
        client = self.player()
        old = [ComboLock(digits=1, client=client) for _ in range(4)]
        client.call(v1.LeaveRoomRequest(room=rooms_of(client)[0]))
        self.assertIn("Make a new one", self.refusal(old[0].try_open).message)
        with mock.patch("time.time", return_value=time.time() + 86_400):
            self.assertTrue(ComboLock(digits=1, client=client).try_many(range(10)))

    def test_new_locks_work_on_a_server_that_has_forgotten_the_player(self) -> None:
        server = self.serve()
        ComboLock(digits=1)
        server.kill()
        server.start(data="empty")
        self.assertTrue(ComboLock(digits=1).try_many(range(10)))
