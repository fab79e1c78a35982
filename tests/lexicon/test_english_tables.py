from harness.kinship import referee
from lexicon.english import tables


def test_no_word_is_both_whole_and_split():
    cut = [entry.replace("-", "").replace("?", "") for entry in tables.words("splits")]
    members = {member.rstrip("?") for group in tables.groups("families").values() for member in group}
    assert len(cut) == len(set(cut))
    assert tables.words("whole") & members.union(cut) == set()


def test_the_compiled_lexicon_follows_the_families_table():
    untied = [
        (head, member)
        for head, members in tables.groups("families").items()
        for member in members
        if referee(head, member.rstrip("?")) == "legal"
    ]
    assert untied == []
