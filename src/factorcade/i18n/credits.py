"""Who has made the translations, for the screens and the reports that say so."""

from factorcade.core.messages import Message

MODEL_WRITTEN = Message(
    "The translations that come with Factorcade are model-written: an AI made them, and no native "
    "speaker has reviewed them."
)
