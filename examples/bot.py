"""A bot for both games: wordgames wordlink match --bot "py=python3 examples/bot.py" --seeds 1..10

It reads a record from each line of stdin, and answers each `next` that is its own with a word
drawn at random.
"""

import json
import os
import random
import sys
from collections import Counter
from pathlib import Path

me = int(os.environ["WORDGAMES_PLAYER"])
# The match's playable words, one a line. A file of your own may be given as an argument.
path = Path(sys.argv[1] if sys.argv[1:] else os.environ["WORDGAMES_WORDS"])
unused = set(path.read_text().split())


def choose(turn):
    if "letters" in turn:  # LineWord
        tiles = Counter(turn["letters"])
        words = [w for w in unused if len(w) >= 3 and set(w) <= set(tiles) and not Counter(w) - tiles]
    else:  # WordLink
        words = [w for w in unused if w.startswith(turn["letter"] or "")]
    return {"word": random.choice(sorted(words))} if words else {"action": "quit"}


for line in sys.stdin.buffer:
    record = json.loads(line)
    if record["type"] == "start":
        random.seed(record["seed"])  # A bot that repeats itself gives a match that repeats.
    unused -= {*record.get("opening", []), record.get("word")}
    turn = record.get("next")
    if turn and turn.get("player", me) == me:
        # Without flush, the answer stays in Python's buffer and the bot runs out of time.
        print(json.dumps(choose(turn)), flush=True)
