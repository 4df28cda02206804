"""pyreadstat's side of bench/formats.ts. It writes the files, then times its own reading of each."""

import json
import sys
import time

import numpy as np
import pandas as pd
import pyreadstat

folder, rows, columns, runs = sys.argv[1], *map(int, sys.argv[2:])
random = np.random.default_rng(1)
codes = random.integers(0, np.resize([2, 2, 5, 11], columns), (rows, columns)).astype(float)
codes[random.random(codes.shape) < 0.1] = np.nan
frame = pd.DataFrame(codes, columns=[f"q{at}" for at in range(columns)])
labels = {name: {code: f"Answer {code}" for code in range(5)} for name in frame}
frame = pd.concat([frame, pd.DataFrame({"wt": random.uniform(0.2, 3, rows), "id": [f"R{row}" for row in range(rows)]})], axis=1)

pyreadstat.write_sav(frame, f"{folder}/survey.sav", variable_value_labels=labels, row_compress=True)
pyreadstat.write_sav(frame, f"{folder}/survey.zsav", variable_value_labels=labels, compress=True)
pyreadstat.write_dta(frame, f"{folder}/survey.dta", variable_value_labels=labels)


def best_milliseconds(name):
    read = pyreadstat.read_dta if name.endswith("dta") else pyreadstat.read_sav
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        read(f"{folder}/{name}")
        times.append(1000 * (time.perf_counter() - start))
    return min(times)


print(json.dumps({name: best_milliseconds(name) for name in ["survey.sav", "survey.zsav", "survey.dta"]}))
