"""A worker's memory over a million distinct clues, in both languages, with targets and changing boards."""

import itertools
from collections.abc import Iterator

from harness.servers import Server
from perf.support import headwords, report, russian_forms, scratch_database, worker_megabytes

BATCH = 1000
BATCHES = 1000


def batches() -> Iterator[dict]:
    english = headwords("en")
    coined = (first + second for second in english for first in english)
    clues = {"ru": iter(russian_forms()), "en": itertools.chain(english, coined)}
    cards = {code: itertools.cycle(word for word in headwords(code) if word.isalpha()) for code in clues}
    for code in itertools.cycle(("ru", "ru", "ru", "en")):
        some = list(itertools.islice(clues[code], BATCH))
        aimed = [{"clue": clue, "targets": [0, 1]} for clue in some[::10]]
        yield {"clues": some + aimed, "board": list(itertools.islice(cards[code], 36)), "language": code}


def main() -> None:
    sizes = []
    with scratch_database() as url, Server(url) as server:
        for count, body in enumerate(itertools.islice(batches(), BATCHES), 1):
            status, reply = server.call("POST", "/api/v1/check/batch", body)
            assert status == 200, reply
            if count % (BATCHES // 10) == 0:
                sizes.append(worker_megabytes(server.process.pid))
                print(f"{count * BATCH:>9,} clues: {sizes[-1]:.0f} MB", flush=True)
        print(report("peak, MB", worker_megabytes(server.process.pid, "VmHWM"), most=200))
    print(report("at the end / halfway", sizes[-1] / sizes[4], most=1.05))


if __name__ == "__main__":
    main()
