"""The rules, as pure functions of plain data.

A *match* is made of *rounds*. In each, the *leader* enters a *sequence* of arrows, and the
*followers* see it and then answer under a *modifier*. A *rally* is a run of rounds without a miss.
A round that an absence interrupts is played again from its current phase, as another *take*.

The rules time nobody. Each machine times its own players from the moment that its screen shows
them their cue, and reports that time. The deadlines here are for a machine that never reports.
"""
