"""The product's name and tagline, for the menu, the window and the web page."""

from factorcade.core.messages import Message

APP_NAME = Message("Factorcade")
TAGLINE = Message("Three games for thinking")
