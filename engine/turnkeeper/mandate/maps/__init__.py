"""Making maps: generated, or taken from another tool's file."""
