"""The room's chat, as a panel, an overlay or a page."""
