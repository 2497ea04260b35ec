"""The site's files: the front page, the game's own pages, the reports and the guide."""

import json
from collections.abc import Mapping
from importlib.resources import files as package_files
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt
from markupsafe import Markup

from turnkeeper.core.phones import without_phones
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.common.views.history import Trends
from turnkeeper_cli.common.views.presenter import Page
from turnkeeper_cli.common.views.search import search_index
from turnkeeper_cli.render.blocks import Block, Bullets, Heading, Line, Paragraph, Table, section
from turnkeeper_cli.render.charts import Chart, chart
from turnkeeper_cli.render.html import static
from turnkeeper_cli.site.archive import Archive
from turnkeeper_cli.site.frame import Frame

_HEADLINES = 3  # of each report, in their list


def script(name: str, data: Any) -> str:
    """Data as a script, which a page that is opened from the disk may load."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return f"const {name} = {text};\n".replace("<", "\\u003c")


class SitePages:
    def __init__(self, run: Session, out: Path, runtime: Path | None = None) -> None:
        self.run, self.out, self.runtime = run, out, runtime
        self.presenter, self.state = run.presenter, run.presenter.site_state(run.folder)
        self.speaker = run.speaker.knowing(without_phones(self.presenter.names(self.state)))
        self.emblems = self.presenter.emblems(self.state, self.speaker)
        self.prefix = f"{run.game.side}-"

    def files(self) -> dict[str, str | bytes | None]:
        """None stands for a file of the last run that stays as it is."""
        say, folder = self.speaker.say, self.run.folder
        index, *pages = without_phones(self.presenter.pages(folder, self.speaker))
        sides = {"sides": [page for page in pages if self._is_a_sides(page)]}
        pages += [Page("sides", say("site.sides"), [], "sides.html", sides), *self._guide()]
        menu = [(page.name, page.title) for page in pages if not self._is_a_sides(page)]
        menu.insert(min(len(menu), 2), ("reports", say("site.reports")))
        campaign = without_phones(self.state.name.spoken(self.speaker.language))
        frame = Frame(campaign, [("index", say("site.home")), *menu], self.speaker)
        archive = Archive(self.run, self.out, frame)
        archive.gather()
        pages += [
            self._front(index, archive),
            Page("reports", say("site.reports"), self._contents(archive)),
        ]
        links, files = self.presenter.links(self.state, self.speaker), dict[str, Any]()
        last = max(archive.headlines, default=0)
        for page in pages:
            charts = self._charts(page, archive.trends)
            files[f"{page.name}.html"] = frame.html(page, links, charts=charts, last=last)
            if page.articles:
                files[f"{page.name}-index.js"] = script("SEARCH", search_index(page.articles))
        sheets = ("style.css", "site.css", "sides.css", f"{self.speaker.game}/theme.css")
        style = "".join(static(name, emblems=self.emblems, prefix=self.prefix) for name in sheets)
        files |= {"style.css": style, "search.js": static("search.js")}
        nojekyll = self.out / ".nojekyll"  # it acts by being there, so the user's own will do
        files[nojekyll.name] = None if nojekyll.exists() else ""
        own = self.presenter.site_files(folder, self.speaker, self.out, self.runtime)
        return {**archive.files, **files, **own}

    def _is_a_sides(self, page: Page) -> bool:
        return page.name.startswith(self.prefix)

    def _front(self, index: Page, archive: Archive) -> Page:
        """The game's title and its first table, the news and what is due, then the rest."""
        say, (title, *rest) = self.speaker.say, index.blocks
        standings = [block for block in rest if isinstance(block, Table)][:1]
        rest = [block for block in rest if block not in (*standings, Heading(index.title))]
        due, news = without_phones(self.presenter.due(self.run.folder, self.speaker)), list[Block]()
        for last in list(archive.headlines)[-1:]:
            whole = Line(say("site.whole-report"), link=f"{archive.page_of(last)}.html")
            lines = [line for line in archive.headlines[last] if line not in due]
            news = [Heading(say("site.news", number=last)), Bullets(lines), Paragraph(whole)]
        cards = [card for card in (news, section(say("site.due"), due)) if card]
        values = {"title_block": title, "standings": standings, "cards": cards}
        template = "front.html" if index.template == "page.html" else index.template
        return index._replace(blocks=rest, template=template, values={**index.values, **values})

    def _contents(self, archive: Archive) -> list[Block]:
        lines = [
            Line(
                "",
                self.speaker.say("site.report", number=number),
                under=headlines[:_HEADLINES],
                link=f"{archive.page_of(number)}.html",
            )
            for number, headlines in reversed(archive.headlines.items())
        ]
        return [Bullets(lines) if lines else Paragraph(self.speaker.say("history.empty"))]

    def _guide(self) -> list[Page]:
        home = package_files(f"turnkeeper_cli.{self.speaker.game}")
        guide = home / "guides" / f"players.{self.speaker.language}.md"
        if not guide.is_file():
            return []
        markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
        text = Markup(markdown.render(guide.read_text(encoding="utf-8")))
        return [Page("guide", self.speaker.say("site.guide"), [], "guide.html", {"text": text})]

    def _charts(self, page: Page, trends: Trends) -> list[Chart]:
        own = page.name.removeprefix(self.prefix)
        shown: Mapping[str, Any] = trends.names if page.name == "index" else {}
        if own != page.name and own in trends.names:
            shown = {own: trends.names[own]}
        language = self.speaker.language
        colours = {side: emblem.colour for side, emblem in self.emblems.items()}
        return [
            chart(
                self.speaker.say(f"measure.{measure}"),
                list(trends.figures),
                [
                    (shown[s].spoken(language), colours.get(s, "gray"), trends.series(s, measure))
                    for s in sorted(shown)
                ],
            )
            for measure in (self.presenter.measures if shown else ())
        ]
