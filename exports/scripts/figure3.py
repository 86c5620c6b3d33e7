"""Draws Figure 3 of Vinogradov and Harrison from the export in this folder.

    python3 figure3.py [MODEL] [all]

Each line is the mean distance to one reference, over the usable participants who played that turn, or over
everyone with "all", but for test runs and those who withdrew on Prolific, as on Waylay's results page.
MODEL is a value of distances.csv's model column, by default frequency.
It writes figure3-python.png, and the means to figure3-python.csv.
"""

import csv
import sys
from collections import defaultdict
from pathlib import Path

from matplotlib.figure import Figure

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

totals = defaultdict(lambda: [0.0, 0])
players = defaultdict(set)
for row in read("distances.csv"):
    if row["model"] == model and row["participant"] in people:
        condition = people[row["participant"]]["condition"]
        players[condition].add(row["participant"])
        total = totals[condition, row["measured_from"], row["reference"], int(row["turn"])]
        total[0] += float(row["js"])
        total[1] += 1
if not totals:
    sys.exit(f'Nobody usable has distances for the model "{model}". Check its name, or add "all" for unfinished runs.')

curves = defaultdict(dict)
with open(HERE / "figure3-python.csv", "w", newline="", encoding="utf-8") as file:
    out = csv.writer(file)
    out.writerow(["condition", "measured_from", "reference", "turn", "js", "n"])
    for key, (total, n) in sorted(totals.items()):
        out.writerow([*key, total / n, n])
        curves[key[:3]][key[3]] = total / n

conditions = sorted(players)
windows = list(dict.fromkeys(key[1] for key in totals))
references = sorted({key[2] for key in totals})
figure = Figure(figsize=(3.6 * len(windows) + 1.4, 2.8 * len(conditions) + 0.6), layout="constrained")
axes = figure.subplots(len(conditions), len(windows), sharex=True, sharey=True, squeeze=False)
for panels, condition in zip(axes, conditions):
    for panel, window in zip(panels, windows):
        for i, reference in enumerate(references):
            curve = curves[condition, window, reference]
            panel.plot(list(curve), list(curve.values()), label=reference,
                       color=COLOURS[i % len(COLOURS)], linestyle=DASHES[i % len(DASHES)])
        panel.set(title=f"{condition} (n = {len(players[condition])}), from {window}", ylim=(0, 0.84))
        panel.set(xlabel="Turn", ylabel="Jensen-Shannon distance")
        panel.label_outer()

first = next(iter(people.values()))
figure.suptitle(("SIMULATED. " if first["simulated"] == "true" else "")
                + f"Distance to each reference: {model} model, labels version {first['labels_version']}")
axes[0][-1].legend(title="Reference", loc="upper left", bbox_to_anchor=(1, 1), frameon=False)
figure.savefig(HERE / "figure3-python.png", dpi=150)
