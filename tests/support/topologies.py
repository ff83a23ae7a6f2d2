"""Which machines of a simulated room can ever reach each other. Each stands at a numbered site."""

from itertools import combinations

SHAPES = ("mesh", "mesh", "star", "star", "one leaf", "chain", "ring", "sparse")


class Topology:
    """Site 0 opens the room. Each later site has a link to its `parent`, through which it joins."""

    def __init__(self, rng, size):
        self.shape = shape = rng.choice(SHAPES)
        self._rng = rng
        self.parents = {site: self._parent(site) for site in range(1, size)}
        pairs = [frozenset(pair) for pair in combinations(range(size), 2)]
        self.links = {frozenset(pair) for pair in self.parents.items()}
        if shape in ("mesh", "one leaf"):
            leaf = rng.randrange(1, size) if shape == "one leaf" else None
            self.links |= {pair for pair in pairs if leaf not in pair}
        elif shape == "ring":
            self.links.add(frozenset((0, size - 1)))
        elif shape == "sparse":
            self.links |= {pair for pair in pairs if rng.random() < 0.25}
        self.one_way = {tuple(rng.sample(sorted(p), 2)) for p in pairs if rng.random() < 0.2}
        """Sender first. Where there is no link, these get through all the same, to no avail."""
        self.size = size

    def __str__(self):
        return (
            f"{self.shape}: {' '.join(sorted('-'.join(map(str, sorted(p))) for p in self.links))}"
        )

    def add_site(self, neighbour):
        """For someone who comes late, through `neighbour`."""
        site, chance = self.size, {"mesh": 1, "sparse": 0.25}.get(self.shape, 0)
        others = [other for other in range(site) if self._rng.random() < chance]
        self.links |= {frozenset((site, other)) for other in (neighbour, *others)}
        self.size += 1
        return site

    def has_link(self, a, b):
        return frozenset((a, b)) in self.links

    def passes(self, sender, receiver):
        return self.has_link(sender, receiver) or (sender, receiver) in self.one_way

    def hops_from(self, start, sites):
        """To each of these sites that can be reached through them."""
        hops, frontier = {start: 0}, [start]
        for site in frontier:
            for other in sites:
                if other not in hops and self.has_link(site, other):
                    hops[other] = hops[site] + 1
                    frontier.append(other)
        return hops

    def diameter(self, sites):
        """The most hops between any two of these sites, or None if some are not joined at all."""
        reached = [self.hops_from(site, sites) for site in sites]
        is_joined = all(len(hops) == len(sites) for hops in reached)
        return max(max(hops.values()) for hops in reached) if is_joined else None

    def _parent(self, site):
        if self.shape == "sparse":
            return self._rng.randrange(site)
        return site - 1 if self.shape in ("chain", "ring") else 0
