"""Work that runs in another process: reading a scene file, and writing an export."""
