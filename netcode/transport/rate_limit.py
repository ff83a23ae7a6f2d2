"""A token bucket, behind every rate limit."""


class TokenBucket:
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


def spend(cost: float, now: float, *buckets: TokenBucket) -> bool:
    """Take `cost` from each bucket, or from none if one of them falls short."""
    if not all(bucket.covers(cost, now) for bucket in buckets):
        return False
    for bucket in buckets:
        bucket.refund(-cost)
    return True
