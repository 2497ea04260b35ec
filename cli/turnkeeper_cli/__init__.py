"""The `mandate` and `underhive` commands. `report` is offered to programs; the rest is internal."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from turnkeeper import mandate, underhive

__all__ = ["report"]


def report(
    result: "mandate.Result | underhive.Result",
    format: str = "markdown",
    *,
    language: str | None = None,
    side: str | None = None,
) -> str:
    """A resolved turn's or week's report, as `terminal`, `markdown`, `bbcode`, `html` or `chat`.

    The default `language` is the campaign's. `side` is one empire or gang, for only its part.
    Raises CampaignError for an unknown format, language or side.
    """
    from turnkeeper_cli.common.views.presenter import report_text

    folder = result.campaign.folder
    with folder.locating():
        return report_text(folder, result.closed, format, language, side)
