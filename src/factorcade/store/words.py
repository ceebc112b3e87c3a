"""What the store tells the player."""

CANNOT_READ = "{name} cannot be read: {reason}."
CANNOT_SAVE = "Nothing can be saved just now: {reason}. You can still play."
NEWER = "{name} is left untouched: {reason}."
RESTORED = "{name} was damaged: {reason}. It is kept as {aside}, and the last good copy is back."
NOT_RESTORED = "{name} was damaged: {reason}. It is kept as {aside}. There was no good copy."
LEFT_DAMAGED = "{name} is damaged: {reason}. It is left as it is."
BUSY = "another window keeps changing the same file"
