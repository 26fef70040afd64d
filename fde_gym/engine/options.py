"""The settings of an episode, the same through every door."""

from typing import Any, Literal, Self

from pydantic import BaseModel, Field, ValidationError, field_validator

from fde_gym.engine.errors import UsageError, unknown
from fde_gym.engine.prices import PRICES
from fde_gym.engine.routers import check_router, router_name


class Options(BaseModel, frozen=True, extra="forbid"):
    max_steps: int = Field(default=200, ge=1)
    max_observation_chars: int = Field(default=16_000, ge=200)
    cost_scale: float = Field(default=1.0, ge=0, le=1e6, allow_inf_nan=False)
    router: Any = "embedding"
    """A router's name, or a router object."""
    sandbox: Literal["auto", "bwrap", "landlock", "none"] = "auto"
    milestones: Literal["hidden", "released"] = "hidden"

    _check_router = field_validator("router")(check_router)

    @classmethod
    def of(cls, **keywords: Any) -> Self:
        """Options from a caller's keywords. None stands for the default."""
        for name in keywords:
            if name not in cls.model_fields:
                raise unknown("option", name, cls.model_fields)
        try:
            return cls(**{name: value for name, value in keywords.items() if value is not None})
        except ValidationError as error:
            first = error.errors()[0]
            mend = first["msg"].removeprefix("Value error, ")
            raise UsageError(f"{first['loc'][0]} is {first['input']!r}: {mend}") from None

    def keywords(self) -> dict[str, Any]:
        return dict(self)

    def rules(self) -> dict[str, Any]:
        """All that changes what a score means. Results under different rules are never pooled."""
        rules = self.model_dump(exclude={"router", "sandbox"})
        return {
            **rules,
            "router": router_name(self.router),
            "prices": PRICES.model_dump(mode="json"),
        }
