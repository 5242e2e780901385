"""HTTP: one blueprint a resource, and the conventions that they share."""
