"""Failures, typed by who caused them."""


class GymError(Exception):
    """A fault of the gym or of the machine under it. It is never a score."""


class UsageError(ValueError):
    """A caller's mistake. The message names the cause and the mend."""


class PackError(UsageError):
    """A mistake in a scenario pack. The message names the file and the field."""


class EpisodeEndedError(UsageError):
    """An action was sent to an episode that has ended or was closed."""
