"""The Telegram bot: a front end over the cards and the commands, with no rule of a game.

`polling` saves each update, has `updates` handle it, and sends the outbox. An update's changes to
the campaign, its replies and the fact that it is handled are one write. Each game's `bot` module
fills in `base.Bot`.
"""
