"""Choosing a photo, and cutting a mat or a sticker out of it."""
