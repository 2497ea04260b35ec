"""A turn in progress: the working figures and the mechanisms that its phases and orders share."""
