"""Prints the held-out accuracy and learning time of Twigged, scikit-learn and linfa-trees.

All three grow a full tree by entropy on one thread, from the same rows. The rivals get categories one-hot.
Arguments: the path of the built learner.rs, and optionally a seed for the tables and their shuffling.
"""

import subprocess
import sys
import time

import numpy as np
from sklearn import datasets
from sklearn.tree import DecisionTreeClassifier

PROGRAM = sys.argv[1]
SEED = int(sys.argv[2]) if len(sys.argv) > 2 else 0
PATIENCE_SECONDS = 5
random = np.random.default_rng(SEED)


def clusters(rows, classes, noise):
    return datasets.make_classification(
        rows, 20, n_informative=10, n_classes=classes, flip_y=noise, random_state=SEED
    )


def slope(rows):
    x = random.normal(size=(rows, 20))
    return x, x @ random.normal(size=20) > 0


def chequers(rows):
    x = random.random((rows, 6))
    return x, (x[:, :2] * 3).astype(int).sum(axis=1) % 2


def counts(rows):
    x = random.poisson(random.uniform(0.3, 8, 20), (rows, 20)).astype(float)
    score = np.sqrt(x[:, :6]).sum(axis=1) + random.normal(0, 0.3, rows)
    return x, np.digitize(score, np.quantile(score, [0.3, 0.7]))


def categories(rows):
    sizes = [2, 3, 5, 8, 12, 40]
    codes = [random.integers(size, size=rows) for size in sizes]
    numbers = random.normal(size=(rows, 4))
    score = numbers[:, 0] + sum(random.normal(size=size)[code] for size, code in zip(sizes, codes))
    return np.column_stack([*codes, numbers]), score > np.median(score), "c" * len(sizes) + "nnnn"


def gaps(rows):
    x, y = clusters(rows, 3, 0.01)
    return np.where(random.random(x.shape) < 0.1, np.nan, x), y


TABLES = {
    "iris": datasets.load_iris(return_X_y=True),
    "wine": datasets.load_wine(return_X_y=True),
    "breast cancer": datasets.load_breast_cancer(return_X_y=True),
    "digits": datasets.load_digits(return_X_y=True),
    "moons": datasets.make_moons(2_500, noise=0.3, random_state=SEED),
    "chequers": chequers(12_500),
    "categories": categories(12_500),
    "10% missing": gaps(25_000),
    "2 clusters": clusters(125_000, 2, 0.01),
    "8 noisy clusters": clusters(125_000, 8, 0.1),
    "slope": slope(125_000),
    "counts": counts(125_000),
}


def one_hot(x, kinds):
    columns = zip(x.T, kinds)
    return np.column_stack([it[:, None] == np.unique(it) if kind == "c" else it for it, kind in columns])


def in_rust(learner, x, y, kinds, training):
    rows = np.column_stack([x, y]).astype("<f8").tobytes()
    command = [PROGRAM, learner, kinds, str(training)]
    done = subprocess.run(command, input=rows, stdout=subprocess.PIPE, check=True, timeout=PATIENCE_SECONDS)
    return [float(figure) for figure in done.stdout.split()]


def twigged(x, y, kinds, training):
    return in_rust("twigged", x, y, kinds, training)


def linfa(x, y, kinds, training):
    x = one_hot(x, kinds)
    return in_rust("linfa", x, y, "n" * x.shape[1], training)


def scikit(x, y, kinds, training):
    x = one_hot(x, kinds).astype(np.float32)
    start = time.process_time()
    tree = DecisionTreeClassifier(criterion="entropy", random_state=SEED).fit(x[:training], y[:training])
    seconds = time.process_time() - start
    return (tree.predict(x[training:]) == y[training:]).sum(), seconds


def compare(name, x, y, kinds=None):
    kinds = kinds or "n" * x.shape[1]
    training = len(y) * 4 // 5
    # A small table is shuffled many times, since one fifth of it says little.
    orders = [random.permutation(len(y)) for _ in range(min(100, max(1, 20_000 // len(y))))]
    cells, times = [], {}
    for learner in twigged, scikit, linfa:
        if learner is linfa and np.isnan(x).any():
            cells.append("takes no gaps")
            continue
        try:
            right, times[learner] = np.mean([learner(x[it], y[it], kinds, training) for it in orders], axis=0)
            cells.append(f"{right / (len(y) - training):.1%}, {times[learner] * 1000:,.2f} ms")
        except subprocess.TimeoutExpired:
            cells.append(f"over {PATIENCE_SECONDS} s")
    size, speed = f"{training:,} × {len(kinds)}", f"{times[scikit] / times[twigged]:.1f}"
    print("|", " | ".join([name, size, *cells, speed]), "|", flush=True)


print("| Table | Size | Twigged | scikit-learn | linfa-trees | Times scikit-learn's speed |")
print("|---|--:|--:|--:|--:|--:|")
for name, table in TABLES.items():
    compare(name, *table)
