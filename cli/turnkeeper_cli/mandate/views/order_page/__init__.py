"""The page where a player writes orders, and the engine's own check of them inside it."""
