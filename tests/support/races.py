import threading
from concurrent.futures import ThreadPoolExecutor


def race(count, action):
    gate = threading.Barrier(count)

    def runner(index):
        gate.wait()
        return action(index)

    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(runner, range(count)))
