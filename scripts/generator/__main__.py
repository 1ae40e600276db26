"""Writes every generated file, and prints its name."""

from scripts.generator import ROOT
from scripts.generator.files import FILES

if __name__ == "__main__":
    for name, make in FILES.items():
        (ROOT / name).write_text(make(), encoding="utf-8", newline="\n")
        print(name)
