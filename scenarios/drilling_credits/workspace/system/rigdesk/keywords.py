"""Sorts downtime by the words in its note. The `code` column is too often left at its default."""

RIG = "rig"
OTHER = "other"

# The first category with a match wins.
CATEGORIES = [
    (
        RIG,
        [
            "repair",
            "failure",
            "broke",
            "replace",
            "pump",
            "top drive",
            "drawworks",
            "generator",
            "bop",
        ],
    ),
    ("downhole", ["mwd", "mud motor", "bha", "rss", "pooh", "tooh"]),
    ("hole", ["stuck", "lost returns", "tight hole", "packed off", "ream"]),
    ("weather", ["wow", "lightning", "wind", "flooded"]),
    ("waiting", ["w/o", "wait"]),
    ("service", ["service", "slip and cut", "inspection"]),
    ("safety", ["stand-down", "stand down", "jsa"]),
]


def categorize(note):
    text = " ".join(note.lower().split())
    for category, words in CATEGORIES:
        if any(word in text for word in words):
            return category
    return OTHER


def category_names():
    return [category for category, _ in CATEGORIES] + [OTHER]
