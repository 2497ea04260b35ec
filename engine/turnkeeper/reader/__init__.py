"""Reads players' words for both games, and knows neither.

`grammar` loads the forms, which are written in `notation`. `sentences` finds the terms in a text.
`matcher` tries the forms on a whole sentence, and `suggester` tries what its terms could make.
`lines` puts a sentence through both, and `messages` makes one of the `cards` of a message's lines.
`printer` writes an entry back as a form.
A game supplies its forms and names, and a `readings.Context`.
"""
