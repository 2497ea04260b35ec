"""The site's files: the front page, the game's own pages, the reports and the guide."""

from importlib.resources import files as package_files
from pathlib import Path

from markdown_it import MarkdownIt
from markupsafe import Markup

from turnkeeper.core.phones import without_phones
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.common.views.history import Trends
from turnkeeper_cli.common.views.presenter import Page
from turnkeeper_cli.common.views.search import search_index
from turnkeeper_cli.render.blocks import Block, Bullets, Heading, Line, Paragraph, Table, section
from turnkeeper_cli.render.charts import Chart, chart
from turnkeeper_cli.render.html import script_json, static
from turnkeeper_cli.site.archive import Archive
from turnkeeper_cli.site.frame import Frame

_HEADLINES = 3  # of each report, in their list


class SitePages:
    def __init__(self, run: Session, out: Path, runtime: Path | None = None) -> None:
        self.run, self.out = run, out
        self.site = run.presenter.site(run.folder, run.speaker, runtime)
        self.speaker = self.site.speaker
        self.prefix = f"{run.game.side}-"  # of the name of an empire's or gang's page

    def files(self) -> dict[str, str | bytes | None]:
        """Returns every file by name. None stands for a file of the last run that is kept."""
        site, say = self.site, self.speaker.say
        index, *pages = without_phones(site.pages)
        sides = {"sides": [page for page in pages if page.name.startswith(self.prefix)]}
        pages += [Page("sides", say("site.sides"), [], "sides.html", sides), self._guide()]
        menu = [(page.name, page.title) for page in pages if not page.name.startswith(self.prefix)]
        menu.insert(2, ("reports", say("site.reports")))
        campaign = without_phones(site.state.name.spoken(self.speaker.language))
        frame = Frame(campaign, [("index", say("site.home")), *menu], self.speaker)
        archive = Archive(self.run, site, frame, self.out)
        pages += [self._front(index, archive), self._reports(archive)]
        links, last = site.links(site.state, self.speaker), max(archive.headlines, default=0)
        files: dict[str, str | bytes | None] = {**archive.files, **site.files}
        for page in pages:
            charts = self._charts(page, archive.trends)
            files[f"{page.name}.html"] = frame.html(page, links, charts=charts, last=last)
            if page.articles:
                search = script_json(search_index(page.articles))
                files[f"{page.name}-index.js"] = f"const SEARCH = {search};\n"
        sheets = ("style.css", "site.css", "sides.css", f"{self.speaker.game}/theme.css")
        style = "".join(static(name, emblems=site.emblems, prefix=self.prefix) for name in sheets)
        files |= {"style.css": style, "search.js": static("search.js")}
        nojekyll = self.out / ".nojekyll"  # it acts by being there, so the user's own will do
        files[nojekyll.name] = None if nojekyll.exists() else ""
        return files

    def _front(self, index: Page, archive: Archive) -> Page:
        """Lays out the front page: the title and standings, the news, what is due, the rest."""
        say = self.speaker.say
        title, *rest = index.blocks
        standings = [block for block in rest if isinstance(block, Table)][:1]
        rest = [block for block in rest if block not in (*standings, Heading(index.title))]
        due, news = without_phones(self.site.due), list[Block]()
        if archive.headlines:
            last = max(archive.headlines)
            whole = Line(say("site.whole-report"), link=archive.link(last).link)
            lines = [line for line in archive.headlines[last] if line not in due]
            news = [Heading(say("site.news", number=last)), Bullets(lines), Paragraph(whole)]
        cards = [card for card in (news, section(say("site.due"), due)) if card]
        values = {"title_block": title, "standings": standings, "cards": cards}
        return index._replace(blocks=rest, values={**index.values, **values})

    def _reports(self, archive: Archive) -> Page:
        say, lines = self.speaker.say, []
        for number, headlines in reversed(archive.headlines.items()):
            report = archive.link(number)
            lines.append(Line("", report.text, under=headlines[:_HEADLINES], link=report.link))
        listed = Bullets(lines) if lines else Paragraph(say("history.empty"))
        return Page("reports", say("site.reports"), [listed])

    def _guide(self) -> Page:
        home = package_files(f"turnkeeper_cli.{self.speaker.game}")
        guide = home / "guides" / f"players.{self.speaker.language}.md"
        markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
        text = Markup(markdown.render(guide.read_text(encoding="utf-8")))
        return Page("guide", self.speaker.say("site.guide"), [], "guide.html", {"text": text})

    def _charts(self, page: Page, trends: Trends) -> list[Chart]:
        """The front page charts every side, and a side's page charts that side."""
        sides = [s for s in sorted(trends.names) if page.name in ("index", self.prefix + s)]
        if not sides:
            return []
        charts = []
        for measure in self.run.presenter.measures:
            lines = []
            for side in sides:
                name = trends.names[side].spoken(self.speaker.language)
                colour = self.site.emblems[side].colour if side in self.site.emblems else "gray"
                lines.append((name, colour, trends.series(side, measure)))
            title = self.speaker.say(f"measure.{measure}")
            charts.append(chart(title, list(trends.figures), lines))
        return charts
