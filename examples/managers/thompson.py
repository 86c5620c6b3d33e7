"""Thompson sampling: draw each type's chance of being used from its Beta posterior, and offer the best k.

Try it with: waylay managers --manager "thompson=python3 thompson.py" --try thompson
"""

import json
import random
import sys
from typing import TypedDict


class Arm(TypedDict):
    type: str
    pulls: int  # rounds in which this type was offered
    rewards: int  # those in which the player used it


DESCRIPTION = {"version": "1", "about": "offers the k types with the best posterior draws", "params": {"k": 2}}


def decide(arms: list[Arm], k: int, seed: int) -> dict[str, object]:
    rng = random.Random(seed)  # so that the same seed gives the same simulation
    draws = {arm["type"]: rng.betavariate(1 + arm["rewards"], 1 + arm["pulls"] - arm["rewards"]) for arm in arms}
    best_first = sorted(draws, key=lambda name: -draws[name])
    means = {arm["type"]: (1 + arm["rewards"]) / (2 + arm["pulls"]) for arm in arms}
    return {"offer": best_first[:k], "beliefs": means}


def main() -> None:
    for line in sys.stdin:
        request = json.loads(line)
        if request["type"] == "describe":
            answer: dict[str, object] = dict(DESCRIPTION)
        else:
            answer = decide(request["arms"], request["params"]["k"], request["seed"])
        # Standard output is for answers alone. Print anything else with file=sys.stderr.
        print(json.dumps({"id": request["id"], **answer}), flush=True)


if __name__ == "__main__":
    main()
