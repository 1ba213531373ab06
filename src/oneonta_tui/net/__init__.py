"""Playing with friends: the protocol, the host and the guest. Nothing here draws."""
