"""The expert against two or more other players."""
