"""What people post: chats, threads and pastes as messages, and the words in them. It is pure."""
