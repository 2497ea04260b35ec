"""What a resolved turn leaves behind, and all that is done with it: undo, verify and audit."""
