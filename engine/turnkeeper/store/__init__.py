"""Internal. A campaign's files: reading, checking, editing and writing them all or not at all."""
