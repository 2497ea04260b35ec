"""The header and menu that every page of a site shares."""

from dataclasses import dataclass
from typing import Any

from turnkeeper.core.messages import Speaker
from turnkeeper_cli.common.views.presenter import Page
from turnkeeper_cli.render.blocks import Heading
from turnkeeper_cli.render.html import templates
from turnkeeper_cli.site.links import Links


@dataclass(frozen=True)
class Frame:
    """Renders pages inside the header and menu. `menu` pairs each page's name with its label."""

    campaign: str
    menu: list[tuple[str, str]]
    speaker: Speaker

    def html(self, page: Page, links: Links, **values: Any) -> str:
        titled = any(isinstance(block, Heading) and block.level == 1 for block in page.blocks)
        given = {
            "page": page.name,
            "title": page.title,
            "heading": "" if titled else page.title,
            "blocks": page.blocks,
            "searchable": bool(page.articles),
            "charts": (),
            "campaign": self.campaign,
            "game": self.speaker.game,
            "menu": self.menu,
            "language": self.speaker.language,
            "say": self.speaker.say,
            "linked": lambda text, seen=None: links.marked(text, page.name, seen),
        }
        return templates().get_template(page.template).render(given | values | dict(page.values))
