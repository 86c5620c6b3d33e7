"""Draws Figure 3 of Vinogradov and Harrison from the export in this folder.

    python3 figure3.py [MODEL] [all]

Each line is the mean distance to one reference, over the usable participants who played that turn, or over
everyone with "all", but for test runs and those who withdrew on Prolific, as on Waylay's results page.
There is a row of panels for each cell, and turns count from their block's first. Rules mark the phases, with the
style asked for in each. MODEL is a value of distances.csv's model column, by default frequency.
It writes figure3-python.png, and the means to figure3-python.csv.
"""

import csv
import sys
from collections import defaultdict
from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.lines import Line2D

HERE = Path(__file__).resolve().parent
COLOURS = ["#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000"]  # Okabe and Ito's
DASHES = ["-", "--", "-.", ":", (0, (6, 5))]  # lines often coincide


def read(name):
    with open(HERE / name, newline="", encoding="utf-8") as file:
        yield from csv.DictReader(file)


everyone = "all" in sys.argv[1:]
model = next((arg for arg in sys.argv[1:] if arg != "all"), "frequency")
never = {e["participant"] for e in read("exclusions.csv") if e["rule"] in ("test", "prolific", "impostor")}
people = {p["participant"]: p for p in read("participants.csv")
          if (p["participant"] not in never if everyone else p["usable"] == "true")}

blocks = {(b["participant"], b["block"]): b for b in read("blocks.csv") if b["participant"] in people}


def place(row, turn):
    """Gives the cell that a row was played under, and one of its turns as the block counts it."""
    block = blocks[row["participant"], row["block"]]
    return block["cell"], int(row[turn]) - int(block["first_turn"]) + 1


asked = defaultdict(dict)  # by cell and the first turn of a phase
for row in read("phases.csv"):
    if row["participant"] in people and row["asked_for"]:
        cell, turn = place(row, "first_turn")
        asked[cell][turn] = row["asked_for"]

totals = defaultdict(lambda: [0.0, 0])
players = defaultdict(set)
for row in read("distances.csv"):
    if row["model"] == model and row["participant"] in people:
        cell, turn = place(row, "turn")
        players[cell].add(row["participant"])
        total = totals[people[row["participant"]]["condition"], cell, row["measured_from"], row["reference"], turn]
        total[0] += float(row["js"])
        total[1] += 1
if not totals:
    sys.exit(f'Nobody usable has distances for the model "{model}". Check its name, or add "all" for unfinished runs.')

stretches = defaultdict(lambda: defaultdict(dict))  # a line is broken where its model starts again
with open(HERE / "figure3-python.csv", "w", newline="", encoding="utf-8") as file:
    out = csv.writer(file)
    out.writerow(["condition", "measured_from", "reference", "turn", "js", "n", "cell"])
    for (condition, cell, window, reference, turn), (total, n) in sorted(totals.items()):
        out.writerow([condition, window, reference, turn, total / n, n, cell])
        phase = 0 if window == "start" else sum(first <= turn for first in asked[cell])
        stretches[cell, window, reference][phase][turn] = total / n

cells = sorted(players)
windows = list(dict.fromkeys(key[2] for key in totals))
references = sorted({key[3] for key in totals})
styles = [{"color": COLOURS[i % len(COLOURS)], "linestyle": DASHES[i % len(DASHES)]} for i in range(len(references))]
figure = Figure(figsize=(3.6 * len(windows) + 1.4, 2.8 * len(cells) + 0.6), layout="constrained")
axes = figure.subplots(len(cells), len(windows), sharex=True, sharey=True, squeeze=False)
for panels, cell in zip(axes, cells):
    for panel, window in zip(panels, windows):
        for reference, style in zip(references, styles):
            for curve in stretches[cell, window, reference].values():
                panel.plot(list(curve), list(curve.values()), **style)
        for first, style in asked[cell].items():
            panel.axvline(first - 0.5, color="0.8", linewidth=0.8)
            panel.text(first, 0.82, style, rotation=90, va="top", fontsize=8)
        panel.set(title=f"{cell} (n = {len(players[cell])}), from {window}", ylim=(0, 0.84))
        panel.set(xlabel="Turn", ylabel="Jensen-Shannon distance")
        panel.label_outer()

first = next(iter(people.values()))
figure.suptitle(("SIMULATED. " if first["simulated"] == "true" else "")
                + f"Distance to each reference: {model} model, labels version {first['labels_version']}")
axes[0][-1].legend([Line2D([], [], **style) for style in styles], references,
                   title="Reference", loc="upper left", bbox_to_anchor=(1, 1), frameon=False)
figure.savefig(HERE / "figure3-python.png", dpi=150)
