"""Reads `families.txt`, whose format docs/roots.md describes."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from lexicon.sources import table_lines


@dataclass
class Family:
    name: str
    owns_root: bool  # whether words with the root spelling of `name` belong here unless claimed
    is_closed: bool  # whether only the words and patterns on its line belong here
    spellings: list[str] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    patterns: list[str] = field(default_factory=list)
    arguable_words: list[str] = field(default_factory=list)
    arguable_kin: list[str] = field(default_factory=list)


def read_lines(path: Path) -> list[list[str]]:
    return [line.split() for line in table_lines(path)]


def parse(line: list[str]) -> Family:
    name = line[0].lstrip("=!")
    family = Family(name, owns_root=name == line[0], is_closed=line[0].startswith("!"), words=[name])
    for token in line[1:]:
        if token.endswith("-"):
            family.spellings.append(token[:-1])
        elif token.startswith("~"):
            family.arguable_kin.append(token[1:])
        elif token.startswith("?"):
            family.arguable_words.append(token[1:])
        elif "*" in token:
            family.patterns.append(token)
        else:
            family.words.append(token)
    return family


def load() -> list[Family]:
    families = [parse(line) for line in read_lines(Path(__file__).with_name("families.txt"))]
    if repeated := [name for name, count in Counter(each.name for each in families).items() if count > 1]:
        raise SystemExit(f"families.txt has more than one line for {', '.join(repeated)}")
    return families
