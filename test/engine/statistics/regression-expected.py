"""Writes regression-expected.json: seeded samples, and their analysis by statsmodels. The tests do not run it."""
import itertools
import json
from pathlib import Path

import numpy as np
import pandas as pd
import statsmodels
import statsmodels.formula.api as smf
from scipy import stats
from statsmodels.stats.anova import anova_lm

rng = np.random.default_rng(16)


def analyse_case(name, points, terms, counts, get_mean):
    values = [np.round(get_mean(*point) + rng.normal(size=count), 3).tolist() for point, count in zip(points, counts)]
    rows = [(index, point, y) for index, point in enumerate(points) for y in values[index]]
    data = pd.DataFrame({"y": [y for _, _, y in rows], "point": [index for index, _, _ in rows]})
    names = [f"t{j}" for j in range(len(terms))]
    for column, term in zip(names, terms):
        data[column] = [float(np.prod([point[i] for i in term])) for _, point, _ in rows]
    cells = smf.ols("y ~ C(point)", data).fit()
    full = smf.ols("y ~ " + " + ".join(names[1:]), data).fit()
    # The tests use the pure error, which is the residual variance of the cell-means model.
    errors = np.sqrt(np.diag(full.cov_params(scale=cells.scale)))
    p_values = 2 * stats.t.sf(np.abs(full.params.values) / errors, cells.df_resid)
    reduced = smf.ols("y ~ " + " + ".join(n for n, p in zip(names[1:], p_values[1:]) if p < 0.05), data).fit()
    lack_of_fit = anova_lm(reduced, cells).iloc[1]
    return {
        "name": name, "points": points, "terms": terms, "values": values,
        "coefficients": full.params.tolist(),
        "halfWidths": (errors * stats.t.ppf(0.975, cells.df_resid)).tolist(),
        "pValues": p_values.tolist(),
        "sumsOfSquares": anova_lm(full, typ=3)["sum_sq"].tolist()[:-1],
        "anova": [full.ssr - cells.ssr, cells.ssr, full.centered_tss],
        "equation": reduced.params.tolist(),
        "fisher": [lack_of_fit["F"], stats.f.ppf(0.95, lack_of_fit["df_diff"], cells.df_resid)],
    }


cube = list(itertools.product([-1, 1], repeat=3))
cube_terms = [term for size in range(4) for term in itertools.combinations(range(3), size)]
composite = [*itertools.product([-1, 1], repeat=2), (-1.4, 0), (1.4, 0), (0, -1.4), (0, 1.4), (0, 0)]
quadratic_terms = [(), (0,), (1,), (0, 1), (0, 0), (1, 1)]
cases = [
    analyse_case("full factorial", cube, cube_terms, [4] * 8, lambda a, b, c: 10 + 2 * a - b + a * b),
    analyse_case("unequal counts", cube, cube_terms, [5, 4, 6, 5, 5, 3, 5, 6], lambda a, b, c: 3 * c + a * c),
    analyse_case("composite", composite, quadratic_terms, [5] * 9, lambda a, b: 5 + a + 2 * b * b + a * a * b),
]
Path(__file__).with_suffix(".json").write_text(json.dumps({"statsmodels": statsmodels.__version__, "cases": cases}))
