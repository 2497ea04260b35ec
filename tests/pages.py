"""The commands that a page of the docs shows.

Lines that start with `$ ` in a `console` fence are run in order; `# refused` expects exit code 1.
A `yaml` fence whose first line is a comment with a path is written to that path, and so is a `text`
fence that has a file's name after the word `text`.
A fence marked `yaml >> FILE` is added to the end of that file.
"""

import re
import shlex
import shutil

from tests.support import git, write_files

FENCE = re.compile(r"^( *)```([^\n`]*)\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)


def fences(page):
    for indent, kind, body in FENCE.findall(page.read_text(encoding="utf-8")):
        yield kind, re.sub(f"(?m)^{indent}", "", body)


def follow(page, here, run):
    """`run` takes the working directory, the program, its arguments and the exit code."""
    for kind, body in fences(page):
        if kind == "yaml" and (named := re.match(r"# (\S+\.yaml)\n", body)):
            write_files(here, {named[1]: body})
        elif kind.startswith("yaml >> "):
            with (here / kind.removeprefix("yaml >> ")).open("a", encoding="utf-8") as file:
                file.write(body)
        elif kind.startswith("text "):
            write_files(here, {kind.removeprefix("text "): body})
        for line in (
            re.findall(r"(?m)^\$ (.*)", body.replace("\\\n", " ")) if kind == "console" else ()
        ):
            program, *args = shlex.split(line, comments=True)
            if program == "cd":
                here = (here / args[0]).resolve()
            elif program == "cp":
                shutil.copy(here / args[0], here / args[1])
            elif program == "git":
                git(here, *args)
            else:
                run(here, program, args, int(line.endswith("# refused")))
