"""Tries every lower bound in pyproject.toml, in an environment that is thrown away afterward.

Whatever has no bound, such as the packages that ours depend on, comes in its latest version.
"""

import re
import subprocess
import sys
import tempfile
import tomllib
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WITHOUT_A_BROWSER = ("tests/rules", "tests/bridge")
_LOWER_BOUND = re.compile(r"([\w.-]+)[^;]*?>=\s*([\w.]+)")


def pins(pyproject: str) -> list[str]:
    """Gives `name==version` for each lower bound. Raises ValueError if Sunder needs a package with none."""
    read = tomllib.loads(pyproject)
    needed = [*read["build-system"]["requires"], *read["project"]["dependencies"]]
    if unbounded := [one for one in needed if not _LOWER_BOUND.match(one)]:
        raise ValueError(f"These have no lower bound: {', '.join(unbounded)}")
    bounds = map(_LOWER_BOUND.match, [*needed, *read["project"]["optional-dependencies"]["dev"]])
    return [f"{bound[1]}=={bound[2]}" for bound in bounds if bound]


def main() -> None:
    """Installs the lowest versions, and runs the checks that need only Python."""
    lowest = pins((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    print(*lowest, flush=True)
    with tempfile.TemporaryDirectory() as folder:
        venv.create(folder, with_pip=True)
        programs = Path(folder) / ("Scripts" if sys.platform == "win32" else "bin")

        def passes(program: str, *arguments: str) -> bool:
            print("==", program, *(one for one in arguments if one not in lowest), flush=True)
            return subprocess.run([programs / program, *arguments], cwd=ROOT, check=False).returncode == 0

        install = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check", *lowest)
        # An isolated build would take the latest hatchling, and not the one that is pinned.
        project = ("--no-build-isolation", "--editable", ".[dev]")
        if not (passes("python", *install, "editables") and passes("python", *install, *project)):
            sys.exit("The lowest versions can't be installed together.")
        checks = [
            passes("sunder", "--help"),
            passes("ruff", "check", "--no-cache", "."),
            passes("ruff", "format", "--check", "--no-cache", "."),
            passes("mypy", "--cache-dir", str(Path(folder) / "mypy")),
            passes("lint-imports", "--no-cache"),
            passes("python", "-m", "pytest", "-q", *(sys.argv[1:] or ("-n", "auto", *WITHOUT_A_BROWSER))),
        ]
    if not all(checks):
        sys.exit("Some checks failed on the lowest versions.")
    print("All checks passed on the lowest versions.")


if __name__ == "__main__":
    main()
