#!/usr/bin/env python3
"""A whole bot for `parvis simulate` and `parvis play`. It picks any legal command."""

import json
import random
import sys

for line in sys.stdin:
    game = json.loads(line)
    choice = random.choice(game["you"]["prompt"]["choices"])
    print(json.dumps(choice["command"]), flush=True)
