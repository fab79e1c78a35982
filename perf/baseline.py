"""The script that a user would write instead: lemmatise and stem the clue and every card, for each clue.

It reads lines of JSON `[board, clues]` and answers each with how many of the clues clash with a card.
"""

import json
import sys

import pymorphy3
import snowballstemmer

analyzer = pymorphy3.MorphAnalyzer()
stemmer = snowballstemmer.stemmer("russian")


def keys(word: str) -> set[str]:
    word = word.lower()
    return {analyzer.parse(word)[0].normal_form, stemmer.stemWord(word)}


def clashes(clue: str, board: list[str]) -> bool:
    return not keys(clue.partition(",")[0]).isdisjoint(set().union(*map(keys, board)))


for line in sys.stdin:
    cards, clues = json.loads(line)
    print(sum(clashes(clue, cards) for clue in clues), flush=True)
