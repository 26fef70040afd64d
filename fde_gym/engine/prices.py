"""What the customer's time costs, before `cost_scale`."""

from pydantic import BaseModel


class Prices(BaseModel, frozen=True):
    topic: float = 0.005
    executive_topic: float = 0.02
    past_patience_factor: int = 3
    trials: tuple[float, ...] = (0.02, 0.03, 0.05)
    day_of_waiting: float = 0.005

    def message(self, *, executive: bool, answered: int, past_patience: int) -> float:
        topics = answered + past_patience * (self.past_patience_factor - 1)
        return (self.executive_topic if executive else self.topic) * max(1, topics)

    def wait(self, hours: float) -> float:
        return self.day_of_waiting * hours / 24


PRICES = Prices()
MESSAGE_WORKING_HOURS = 2
TRIAL_HOURS = 24
