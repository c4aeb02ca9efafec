"""Reads each case into its model in the Python package named, and prints what that model would send."""

import importlib
import json
import sys

models = importlib.import_module(f"{sys.argv[1]}.models")
for line in sys.stdin:
    case = json.loads(line)
    try:
        model = getattr(models, case["model"]).from_dict(case["value"])
    except Exception as error:
        error.add_note(case["about"])
        raise
    print(json.dumps(model.to_dict(), default=str))
