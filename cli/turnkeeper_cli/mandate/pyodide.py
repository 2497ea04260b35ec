"""Pyodide, the Python that runs in a page: its one release, and where it comes from."""

from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from turnkeeper.core.problems import refusal

VERSION = "314.0.8"
# jsDelivr is Pyodide's CDN. Under this path it serves the npm package, which the hashes are of.
CDN = f"https://cdn.jsdelivr.net/npm/pyodide@{VERSION}/"
_SHA256 = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}


def runtime_files(folder: Path | None) -> dict[str, bytes]:
    """Reads a local copy of Pyodide for the site. Raises CampaignError if it is another release."""
    if folder is None:
        return {}
    files = {}
    for name, pinned in _SHA256.items():
        path = folder / name
        content = path.read_bytes() if path.is_file() else b""
        if sha256(content).hexdigest() != pinned:
            raise refusal("order_page.other-runtime", path=str(path), version=VERSION)
        files[f"runtime/{name}"] = content
    return files


def manifest(archives: Mapping[str, bytes], is_own: bool) -> list[dict[str, str]]:
    """Lists the files that the order page loads, each with a hash for the browser to verify."""
    home = "runtime/" if is_own else CDN
    sources = [(name, home + name, pinned) for name, pinned in _SHA256.items()]
    for path, content in archives.items():
        digest = sha256(content).hexdigest()  # in the address too, or a cache would keep the old
        sources.append((path.rpartition("/")[2], f"{path}?{digest[:12]}", digest))
    return [
        {"name": name, "url": url, "hash": f"sha256-{b64encode(bytes.fromhex(digest)).decode()}"}
        for name, url, digest in sources
    ]
