"""The words of the app's own screens."""

TITLE = "Factorcade"
TAGLINE = "Three games for thinking"
GAME_BUTTON = "{title}. {blurb}"
SOUND_IS_ON = "Sound is on"
SOUND_IS_OFF = "Sound is off"
NO_AUDIO = "There is no sound device, so the games play silently."
