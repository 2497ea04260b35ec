"""A week in progress: the working figures and the mechanisms that its phases and entries share."""
