"""Merges what campaigns have found into the committed corpora, and keeps those small."""

from __future__ import annotations

import shutil
import subprocess
import tempfile
from pathlib import Path

from findings import excerpt
from workshop import CampaignError, Workshop

MOST_FILES = 150
MOST_BYTES = 150_000
# Hit counts would keep many inputs that reach nothing new.
MERGE_FLAGS = ["-set_cover_merge=1", "-use_counters=0"]


def within_limits(files: list[Path]) -> list[Path]:
    """The smallest files, as many as the limits allow."""
    kept: list[Path] = []
    total = 0
    for file in sorted(files, key=lambda path: (path.stat().st_size, path.name))[:MOST_FILES]:
        total += file.stat().st_size
        if total <= MOST_BYTES:
            kept.append(file)
    return kept


def useful_inputs(shop: Workshop, target: str, scratch: Path) -> list[Path]:
    # libFuzzer hands its own command line to a shell unquoted, so it gets only plain names.
    (scratch / "fuzzer").symlink_to((shop.programs / f"fuzz_{target}").resolve())
    (scratch / "old").symlink_to((shop.corpora / target).resolve())
    (scratch / "new").symlink_to(shop.folder("corpus", target).resolve())
    (scratch / "merged").mkdir()
    ended = subprocess.run(
        ["./fuzzer", *MERGE_FLAGS, "merged", "old", "new"],
        cwd=scratch,
        env={**shop.environment(), "TMPDIR": "."},
        capture_output=True,
        text=True,
        errors="backslashreplace",
    )
    useful = list((scratch / "merged").iterdir())
    if ended.returncode != 0 or not useful:
        raise CampaignError(f"could not merge {target}:\n{excerpt(ended.stderr)}")
    return useful


def merge(shop: Workshop, target: str) -> str:
    corpus = shop.corpora / target
    corpus.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=shop.folder("tmp")) as scratch:
        useful = useful_inputs(shop, target, Path(scratch))
        kept = within_limits(useful)
        # New files first, so that an interruption loses nothing.
        for file in kept:
            shutil.copyfile(file, corpus / file.name)
        for name in {old.name for old in corpus.iterdir()} - {file.name for file in kept}:
            (corpus / name).unlink()
    return f"{target}: {corpus} holds {len(kept)} of the {len(useful)} inputs that add coverage"
