"""The rule of the built-in cucb, keeping its own counts in the state, from the turns that it is told of."""

import json
import math
import sys


def decide(request):
    types = request["types"]
    state = request["state"] or {"round": 0, "offered": [], "pulls": dict.fromkeys(types, 0),
                                 "rewards": dict.fromkeys(types, 0)}
    used = {turn["used"] for turn in request["turns"]}
    for name in state["offered"]:
        state["pulls"][name] += 1
        state["rewards"][name] += name in used
    told = [(arm["pulls"], arm["rewards"]) for arm in request["arms"]]
    counted = [(state["pulls"][name], state["rewards"][name]) for name in types]
    state["round"] += 1
    if told != counted or request["round"] != state["round"]:
        return {"error": f"round {request['round']} has {told}, but the turns give {state['round']} and {counted}"}

    def score(name):
        pulls = state["pulls"][name]
        if state["round"] <= len(types):
            return -pulls
        return round(state["rewards"][name] / pulls + math.sqrt(3 * math.log(state["round"]) / (2 * pulls)), 9)

    state["offered"] = sorted(types, key=lambda name: (-score(name), name))[:request["params"]["k"]]
    return {"offer": state["offered"], "state": state}


for line in sys.stdin:
    request = json.loads(line)
    answer = {"version": "1", "params": {"k": 2}} if request["type"] == "describe" else decide(request)
    print(json.dumps({"id": request["id"], **answer}), flush=True)
