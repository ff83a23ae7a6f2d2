"""A token bucket, behind every rate limit."""


class Budget:
    """Holds up to `burst`, and refills by `per_second`."""

    def __init__(self, burst: float, per_second: float) -> None:
        self._burst, self._per_second = burst, per_second
        self._left = burst
        self._refilled_at: float | None = None

    def covers(self, cost: float, now: float) -> bool:
        if self._refilled_at is not None:
            earned = (now - self._refilled_at) * self._per_second
            self._left = min(self._burst, self._left + earned)
        self._refilled_at = now
        return self._left >= cost

    def refund(self, cost: float) -> None:
        self._left = min(self._burst, self._left + cost)


def spend(cost: float, now: float, *budgets: Budget) -> bool:
    """Take `cost` from each budget, or from none if one of them falls short."""
    if not all(budget.covers(cost, now) for budget in budgets):
        return False
    for budget in budgets:
        budget.refund(-cost)
    return True
