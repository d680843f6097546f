"""What `mcsdr evaluate --out` writes."""

import json
from pathlib import Path

from mcsdr_core.csv_files import write_csv
from mcsdr_core.data.tables import as_text
from mcsdr_core.evaluation.assessment import Evaluation
from mcsdr_core.inference.folder import REPORT
from mcsdr_core.report import pages

TABLE, SCORES, PLOTS = "images.csv", "scores.json", "plots"
NAMES = (TABLE, SCORES, PLOTS, REPORT)


def write(folder: Path, found: Evaluation, predictions: str, dataset: str) -> None:
    from mcsdr_core.report import charts  # A second of imports, which only the plots need.

    rows = found.rows()
    cells = ([as_text(cell) if isinstance(cell, str) else cell for cell in row.values()] for row in rows)
    write_csv(folder / TABLE, [list(rows[0]), *cells])
    (folder / SCORES).write_text(json.dumps(found.as_json(), indent=2))
    plots = charts.evaluation_plots(found)
    (folder / PLOTS).mkdir()
    for name, plot in plots.items():
        (folder / PLOTS / f"{name}.png").write_bytes(plot)
    titled = [(charts.TITLES[name], plot) for name, plot in plots.items()]
    pages.write_evaluation(folder / REPORT, found, plots=titled, predictions=predictions, dataset=dataset)
