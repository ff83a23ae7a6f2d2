"""A limit on thinking that is counted in nodes, so that it is the same on every machine."""

UNLIMITED = 1 << 60


class ExhaustedError(Exception):
    pass


class Budget:
    def __init__(self, nodes: int = UNLIMITED) -> None:
        self.left = nodes

    def spend(self, nodes: int) -> None:
        self.left -= nodes
        if self.left < 0:
            raise ExhaustedError
