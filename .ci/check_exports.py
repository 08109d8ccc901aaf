"""Fail unless fourier_lle/ is exactly what the notebooks export. The checkout is not changed."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path


def read_modules(root: Path) -> dict[Path, bytes]:
    return {path.relative_to(root): path.read_bytes() for path in (root / "fourier_lle").rglob("*.py")}


with tempfile.TemporaryDirectory() as directory:
    shutil.copytree("nbs", Path(directory, "nbs"))
    shutil.copy("settings.ini", directory)
    subprocess.run([Path(sys.executable).with_name("nbdev_export")], cwd=directory, check=True)
    stale = sorted({str(path) for path, _ in read_modules(Path(directory)).items() ^ read_modules(Path()).items()})
if stale:
    sys.exit(f"These differ from the notebooks; edit the notebook and run `make export`: {', '.join(stale)}")
