"""All that is kept on the device, and its export and import."""
