"""What the gate compares with, and the inputs that must not have gone missing since."""

import os
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path

from toolport.dialects.discover import discover
from toolport.dialects.document import Document
from toolport.engine.options import Options
from toolport.engine.port import port_all
from toolport.errors import InputError
from toolport.gate.baseline import DEFAULT_NAME, Baseline
from toolport.gate.config import Config, project_folders
from toolport.gate.git import Commit
from toolport.gate.survey import Survey, relative_to
from toolport.sources.files import is_scanned


def default_baseline(config: Config) -> Path:
    """The nearest one that exists; a new one goes beside the config file, or else here."""
    folders = [config.folder] if config.path else project_folders()
    found = next((folder for folder in (*folders, Path()) if (folder / DEFAULT_NAME).is_file()), config.folder)
    return Path(os.path.relpath(found / DEFAULT_NAME))


def in_scope(name: str, paths: list[str], folder: Path) -> bool:
    """Whether a run over `paths` would read the file of this name, were it there."""
    for path in (relative_to(folder, path) for path in paths if path != "-"):
        inside = Path(name).is_relative_to(path) and name != path and is_scanned(Path(name).relative_to(path))
        is_pattern = "*" in path or "?" in path
        globs = (path, path.replace("**/", "")) if is_pattern else ()
        matches = any(
            fnmatchcase(name, glob) and ("**" in glob or glob.count("/") == name.count("/")) for glob in globs
        )
        if name == path or inside or matches:
            return True
    return False


def at_commit(commit: Commit, paths: list[str], now: Survey, options: Options) -> Baseline:
    """The same paths, judged by the same rules, as they were. What could not be read then had no known findings."""
    then = Survey(now.folder, now.config, now.level, with_shapes=True)
    for name in sorted(commit.names):
        if name in now.files or in_scope(name, paths, now.folder):
            for found in discover(commit.read(name), options.source):
                try:
                    if isinstance(found, Document):
                        then.add(port_all(found, options, in_log=found.is_request))
                except InputError:
                    continue
    return Baseline(then.files, options.catalogue.fingerprint)


def vanished(baseline: Baseline, now: Survey, paths: list[str], deleting_is_fine: bool) -> Iterator[InputError]:
    """Inputs that had tools or traffic, and now have none. Their findings are not fixed; they are out of sight."""
    for name, state in baseline.files.items():
        path = os.path.relpath(now.folder / name)
        if name in now.files:
            if state.shapes and not now.files[name].shapes:
                yield InputError("This declared tools before, and now declares none.", path)
        elif in_scope(name, paths, now.folder):
            if Path(path).exists():
                yield InputError("This held tools or traffic before, and now holds none.", path)
            elif not deleting_is_fine:
                yield InputError(
                    "The baseline lists this file, and it is missing. If that is meant, run --update-baseline.", path
                )
