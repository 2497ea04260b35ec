"""Importing texts, and what has been filed."""

from tests.support import run
from turnkeeper.store.yaml.parser import read_data


def post(root, text, *args, expect=0):
    return run("mandate", "orders", "import", "-C", root, *args, stdin=text.encode(), expect=expect)


def chat(root, text, *args, expect=0):
    return run("underhive", "inbox", "-", "-C", root, *args, stdin=text.encode(), expect=expect)


def data_of(path):
    return read_data(path.read_text(encoding="utf-8"))


def orders(root, turn=None):
    """Each empire's, as `verb what`. By default those of the last turn that has a folder."""
    folder = root / f"turns/{turn:03}" if turn else max(root.glob("turns/*"))
    return {
        path.stem: [" ".join(next(iter(order.items()))) for order in data_of(path)["orders"]]
        for path in folder.glob("orders/*.yaml")
    }


def entries(root):
    return [data_of(path) for path in sorted(root.glob("weeks/*/entries/*"))]


def verbs(root):
    return [next(iter(entry)) for entry in entries(root)]
