"""A bandit chooses the type of each distraction, and a language model writes it.

It needs a server with OpenAI's chat completions interface:

    export OPENAI_BASE_URL=http://127.0.0.1:8000/v1 OPENAI_MODEL=your-model OPENAI_API_KEY=your-key
    waylay managers --manager "llm=python3 llm.py" --try llm

A model may well need more than the default timeout of 2 s, so in a study write: manager: {kind: llm, timeout: 15s}

It has been tested against a local fake only, and never with a real model. Participants read what the model writes,
and Waylay checks its form but not its meaning, so read a rehearsal's worth first.
"""

import json
import os
import random
import sys
import threading
import traceback
import urllib.request
from typing import TypedDict

# These come from the environment, and not from params, so that no study file can choose where the key is sent.
ADDRESS = os.environ["OPENAI_BASE_URL"].rstrip("/") + "/chat/completions"
MODEL = os.environ["OPENAI_MODEL"]
KEY = os.environ.get("OPENAI_API_KEY", "")
PATIENCE_SECONDS = 30

PROMPT = """Invent one small thing for a text adventure set in {setting}. It must invite {type} and nothing else.
Do not reuse a word from these names: {taken}.
Answer in JSON, with four keys:
name: two to four words in lower case, with an article, that show what it invites, such as "a coil of rope".
text: one short sentence, for a player who looks at it closely.
success: one sentence, addressed to the player, for when that goes well.
failure: the same, for when it goes badly."""


class Arm(TypedDict):
    type: str
    pulls: int
    rewards: int


class Params(TypedDict):
    setting: str
    temperature: float


class Decide(TypedDict):
    id: int
    seed: int
    params: Params
    state: list[str] | None  # the names written lately in this run
    arms: list[Arm]


DESCRIPTION = {
    "version": f"1 with {MODEL}",
    "about": "has a language model write a distraction of the type with the best posterior draw",
    "params": Params(setting="a fishing village", temperature=0.8),
}
printing = threading.Lock()


def send(answer: dict[str, object]) -> None:
    with printing:  # so that two threads' lines are never mixed
        print(json.dumps(answer), flush=True)


def ask_model(prompt: str, temperature: float) -> dict[str, str]:
    body = {
        "model": MODEL,
        "messages": [{"role": "user", "content": prompt}],
        "temperature": temperature,
        "response_format": {"type": "json_object"},
    }
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {KEY}"}
    request = urllib.request.Request(ADDRESS, json.dumps(body).encode(), headers)
    with urllib.request.urlopen(request, timeout=PATIENCE_SECONDS) as response:
        written = json.loads(json.load(response)["choices"][0]["message"]["content"])
    return {key: written[key] for key in ("name", "text", "success", "failure")}


def decide(request: Decide) -> dict[str, object]:
    rng = random.Random(request["seed"])
    arm = max(request["arms"], key=lambda a: rng.betavariate(1 + a["rewards"], 1 + a["pulls"] - a["rewards"]))
    params, taken = request["params"], request["state"] or []
    prompt = PROMPT.format(setting=params["setting"], type=arm["type"], taken=", ".join(taken) or "none")
    thing = ask_model(prompt, params["temperature"])
    return {"offer": [{"type": arm["type"], **thing}], "state": [*taken, thing["name"]][-20:]}


def answer(request: Decide) -> None:
    try:
        send({"id": request["id"], **decide(request)})
    except Exception as problem:  # one failed call must not end the program, which serves every player
        traceback.print_exc()
        send({"id": request["id"], "error": repr(problem)})


def main() -> None:
    for line in sys.stdin.buffer:
        request = json.loads(line)
        if request["type"] == "describe":
            send({"id": request["id"], **DESCRIPTION})
        else:  # a thread for each decision, so that no player waits for another's
            threading.Thread(target=answer, args=(request,), daemon=True).start()


if __name__ == "__main__":
    main()
