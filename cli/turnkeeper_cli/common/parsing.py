"""The group of commands that both programs put in place of Typer's own."""

from difflib import get_close_matches
from typing import Any

from typer.core import TyperGroup, TyperOption

from turnkeeper_cli.common import usage


class CommandGroup(usage.TranslatedHelp, TyperGroup):
    """Takes a command's options before its name as well as after."""

    def invoke(self, ctx: Any) -> Any:
        with usage.reporting_errors(ctx):
            return super().invoke(ctx)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        ctx.meta.setdefault(usage.ARGUMENTS, list(args))
        with usage.reporting_errors(ctx):
            return list(super().parse_args(ctx, self._command_first(ctx, args)))

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] not in self.commands and not ctx.resilient_parsing:
            if similar := get_close_matches(args[0], self.commands):
                raise usage.error("usage.mistyped-command", name=args[0], similar=similar)
            raise usage.error("usage.unknown-command", name=args[0])
        return super().resolve_command(ctx, args)

    def _command_first(self, ctx: Any, args: list[str]) -> list[str]:
        own = {name for param in self.get_params(ctx) for name in param.opts}
        if args and args[0].startswith("-") and args[0] not in own:
            for index, word in enumerate(args):
                command = self.commands.get(word)
                if command and args[index - 1] not in options_with_values(command):
                    return [word, *args[:index], *args[index + 1 :]]
        return args if set(self.commands) & set(args) else usage.split_language(args)[1]


def options_with_values(command: Any) -> set[str]:
    """Returns the options that take a value, of a command or of any in a group."""
    options = (param for param in command.params if isinstance(param, TyperOption))
    own = {name for option in options if not option.is_flag for name in option.opts}
    return own.union(*map(options_with_values, getattr(command, "commands", {}).values()))
