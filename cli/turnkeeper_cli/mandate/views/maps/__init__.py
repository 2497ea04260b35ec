"""The map, in the terminal, as a picture and on the site."""
