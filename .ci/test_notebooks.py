"""Run nbdev_test with the given options, and count the notebooks that passed, failed or skipped a test.

nbdev_test itself prints no count, and succeeds when it finds no notebook.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from fourier_lle.utils.testing import SKIP_LOG_VARIABLE

notebook_count = sum(".ipynb_checkpoints" not in path.parts for path in Path("nbs").rglob("*.ipynb"))
command = [str(Path(sys.executable).with_name("nbdev_test")), "--n_workers", "2", "--do_print", *sys.argv[1:]]
# One thread for each worker: more would spin while they wait for each other.
environment = os.environ | {"OMP_NUM_THREADS": "1", "MPLBACKEND": "agg", "PYTHONUNBUFFERED": "1"}
with tempfile.TemporaryDirectory() as directory:
    skip_log = Path(directory, "skips.log")
    skip_log.touch()
    environment[SKIP_LOG_VARIABLE] = str(skip_log)
    result = subprocess.run(command, env=environment, stdout=subprocess.PIPE, text=True)
    skips = skip_log.read_text(encoding="utf-8").splitlines()
if result.returncode or "--timing" in sys.argv:
    print(result.stdout)
if result.returncode:
    sys.exit(result.returncode)

for skip in skips:
    print(f"SKIPPED in {skip}")
completed_count = len(re.findall(r"- Completed .*?\.ipynb", result.stdout))
skipped_count = len({skip.partition(": ")[0] for skip in skips})
print(f"{completed_count - skipped_count} passed, {notebook_count - completed_count} failed, {skipped_count} skipped")
sys.exit(0 if 0 < completed_count == notebook_count else "Not every notebook ran.")
