"""The site's pages: the game's own, a report for each turn, and the charts."""

from collections.abc import Mapping
from typing import Any

from turnkeeper.core.languages import Name
from turnkeeper.operations.past import all_past
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.common.views.history import Trends
from turnkeeper_cli.common.views.presenter import Page, speaker_for
from turnkeeper_cli.render.blocks import (
    Block,
    Bullets,
    Heading,
    Line,
    Paragraph,
    Table,
    as_line,
    whole,
)
from turnkeeper_cli.render.charts import Chart, chart
from turnkeeper_cli.render.html import static, templates

_HEADLINES = 3


class SitePages:
    def __init__(self, run: Session) -> None:
        self.game, self.presenter, self.folder = run.game, run.presenter, run.folder
        self.extra = self.presenter.site_extra()
        self.state = self.game.state(self.folder)
        self.speaker = run.speaker.knowing(self.presenter.names(self.state))
        self.trends = Trends()
        self.menu: list[tuple[str, str]] = []

    def files(self) -> dict[str, str]:
        say, side = self.speaker.say, f"{self.game.side}-"
        reports = self._reports()
        pages = self.presenter.pages(self.folder, self.speaker)
        sides = [Line(p.title, link=f"{p.name}.html") for p in pages if p.name.startswith(side)]
        pages += [
            Page("sides", say("site.sides"), [Bullets(sides)]),
            Page("reports", say("site.reports"), self._contents(reports)),
        ]
        menu = [page for page in pages if not page.name.startswith(side)]
        special = self.extra.finish(self.state, self.speaker) if self.extra else None
        menu[1:1] = [special[0]] if special else []
        self.menu = [(p.name, say("site.home") if p.name == "index" else p.title) for p in menu]
        files = {f"{page.name}.html": self._render(page) for page in (*pages, *reports)}
        if self.extra and special:
            files |= {f"{special[0].name}.html": self._render(*special), **self.extra.files}
        style = "".join(map(static, ("style.css", "site.css")))
        return files | {"style.css": style, "search.js": static("search.js"), ".nojekyll": ""}

    def _reports(self) -> list[Page]:
        pages = []
        for past in all_past(self.game, self.folder):
            speaker = speaker_for(self.presenter, past.turn, self.speaker)
            self.trends.add(self.presenter, past.turn)
            if self.extra:
                self.extra.add(past.turn, speaker)
            name = f"{self.game.layout.period}-{past.number}"
            title = speaker.say("site.report", number=past.number)
            pages.append(Page(name, title, self.presenter.report(past.turn, speaker)))
        return pages

    def _contents(self, reports: list[Page]) -> list[Block]:
        lines = []
        for page in reversed(reports):
            headlines = next((b.lines for b in page.blocks if isinstance(b, Bullets)), ())
            under = [whole(as_line(line)) for line in headlines[:_HEADLINES]]
            lines.append(Line("", page.title, under=under, link=f"{page.name}.html"))
        return [Bullets(lines) if lines else Paragraph(self.speaker.say("history.empty"))]

    def _charts(self, page: Page) -> list[Chart]:
        trends, own = self.trends, page.name.removeprefix(f"{self.game.side}-")
        shown: Mapping[str, Name] = trends.names if page.name == "index" else {}
        if own != page.name and own in trends.names:
            shown = {own: trends.names[own]}
        return [
            chart(
                self.speaker.say(f"measure.{measure}"),
                list(trends.figures),
                [
                    (shown[s].spoken(self.speaker.language), trends.series(s, measure))
                    for s in sorted(shown)
                ],
            )
            for measure in (self.presenter.measures if shown else ())
        ]

    def _render(
        self, page: Page, template: str = "page.html", values: Mapping[str, Any] | None = None
    ) -> str:
        titled = any(isinstance(block, Heading) and block.level == 1 for block in page.blocks)
        tables = (n for n, block in enumerate(page.blocks, 1) if isinstance(block, Table))
        return (
            templates()
            .get_template(template)
            .render(
                page=page.name,
                title=page.title,
                heading="" if titled else page.title,
                blocks=page.blocks,
                # The charts follow the standings at once, and on other pages come last.
                above=next(tables, 0) if page.name == "index" else len(page.blocks),
                charts=self._charts(page),
                search=self.speaker.say("site.search") if page.searchable else "",
                menu=self.menu,
                language=self.speaker.language,
                **values or {},
            )
        )
