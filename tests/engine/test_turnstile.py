import threading
from concurrent.futures import ThreadPoolExecutor

from fde_gym.engine.turnstile import Turnstile


def test_only_so_many_are_inside_at_once():
    turnstile, together = Turnstile(places=2, lease_seconds=600), threading.Barrier(2)
    inside, counts = set(), []

    def visit(n):
        with turnstile.inside():
            inside.add(n)
            together.wait(60)
            counts.append(len(inside))
            inside.remove(n)

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(visit, range(8)))
    assert max(counts) == 2


def test_one_that_never_leaves_holds_up_nobody_past_its_lease():
    turnstile, entered = Turnstile(places=1, lease_seconds=0.05), threading.Event()

    def visit():
        with turnstile.inside():
            entered.set()

    with turnstile.inside():
        threading.Thread(target=visit, daemon=True).start()
        assert entered.wait(60)
