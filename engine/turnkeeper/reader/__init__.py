"""Reads players' words for both games, and knows neither.

`grammar` loads the forms, which are written in `notation`. `sentences` finds the terms in a text.
`matcher` tries the forms on a whole sentence, and `suggester` tries what its terms could make.
`messages` puts each sentence of a message through both, and makes one of the `cards` of them.
`printer` writes an entry back as a form.
A game supplies its forms, a `readings.Vocabulary` with its names, and a `readings.Context`.
"""
