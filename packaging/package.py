"""Build the release archive for this machine into target/dist, and with --wheel the wheel too."""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
DIST = ROOT / "target" / "dist"
# It lies beside LICENSE, where maturin finds it.
NOTICES = ROOT / "LICENSES-OF-OTHERS.txt"
COMPLETIONS = {"bash": "gsa.bash", "zsh": "_gsa", "fish": "gsa.fish", "powershell": "_gsa.ps1"}
# The manual, with what it links to and the guide's games.
DOCUMENTS = ["*.md", "LICENSE*", "*/README.md", "docs/*", "config/*", "fixtures/guide/*"]
LICENCE_FILE = re.compile(r"licen[sc]e|copying|notice|^[ou]fl\.txt", re.IGNORECASE)

Package = dict[str, Any]


def output(*command: str | Path) -> str:
    return subprocess.check_output(command, cwd=ROOT, encoding="utf-8")


def build() -> Path:
    messages = output(
        "cargo", "build", "--release", "--locked", "--message-format=json-render-diagnostics"
    )
    if not (ROOT / "web/dist/page.js").is_file():
        sys.exit("gsa was built without its web pages; install Node.js with npm")
    programs = (json.loads(line).get("executable") for line in messages.splitlines())
    return Path(next(filter(None, programs)))


def linked_packages(host: str) -> list[Package]:
    tree = output("cargo", "tree", "--locked", "--edges=normal", "--prefix=none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = json.loads(
        output("cargo", "metadata", "--locked", "--format-version=1", f"--filter-platform={host}")
    )
    return [own for own in metadata["packages"] if (own["name"], f"v{own['version']}") in linked]


def notices(packages: list[Package]) -> str:
    """Each licence's text once, under the names of all the packages that have it."""
    users: dict[str, list[str]] = {}
    for package in packages:
        folder = Path(package["manifest_path"]).parent
        files = sorted([*folder.glob("*"), *folder.glob("*/*")])
        texts = [
            file.read_text("utf-8", "replace")
            for file in files
            if file.is_file() and LICENCE_FILE.search(file.name)
        ]
        for text in texts or [f"Licensed under {package['license']}.\n"]:
            users.setdefault(text, []).append(f"{package['name']} {package['version']}")
    users[(ROOT / "web/dist/licenses.txt").read_text("utf-8")] = ["The web pages"]
    return "\n".join(f"==== {', '.join(names)}\n\n{text}" for text, names in users.items())


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8", newline="\n")


def fill(folder: Path, gsa: Path) -> None:
    for file in (file for pattern in DOCUMENTS for file in ROOT.glob(pattern)):
        copy = folder / file.relative_to(ROOT)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, copy)
    shutil.copy(gsa, folder)
    for shell, name in COMPLETIONS.items():
        write(folder / "completions" / name, output(gsa, "completions", shell))
    index = output(gsa, "man")
    write(folder / "man" / "gsa.1", index)
    for command in re.findall(r"^gsa-(\S+)\(1\)$", index.replace("\\-", "-"), re.MULTILINE):
        if command != "help":
            write(folder / "man" / f"gsa-{command}.1", output(gsa, "man", command))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wheel", action="store_true", help="needs maturin on PATH")
    wants_wheel = parser.parse_args().wheel

    gsa = build()
    host = output("rustc", "--print", "host-tuple").strip()
    write(NOTICES, notices([own for own in linked_packages(host) if own["name"] != "gsa"]))
    name = "-".join([*output(gsa, "--version").split(), host])
    with tempfile.TemporaryDirectory() as work:
        fill(Path(work) / name, gsa)
        kind = "zip" if "windows" in host else "gztar"
        print(shutil.make_archive(str(DIST / name), kind, work, name))
    if wants_wheel:
        output("maturin", "build", "--release", "--out", DIST)


if __name__ == "__main__":
    main()
