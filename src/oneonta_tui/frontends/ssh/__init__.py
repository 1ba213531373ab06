"""Play over ssh: each visitor has a viewer, an app and a profile of their own, in this process."""
