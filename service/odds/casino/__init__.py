"""Casino games. Each is one module, registered in `catalogue`."""
