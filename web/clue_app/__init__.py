"""Builds the app for phones. It is not shipped."""
